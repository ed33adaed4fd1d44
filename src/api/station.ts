import { z } from 'zod'
import { GAME_NAMES } from '../core/games'

export const STATION_ACTIVITIES = ['practice', ...GAME_NAMES, 'check', 'probe'] as const
export const STATION_MINUTES = [2, 3, 5, 8, 10, 15] as const
export const GROUP_SIZES = [2, 3, 4] as const

export const stationOptions = z.object({
  activity: z.enum(STATION_ACTIVITIES),
  minutes: z.literal(STATION_MINUTES),
  /** The most children in a game. Anything else is for one. */
  groupSize: z.literal(GROUP_SIZES),
})
export type StationOptions = z.output<typeof stationOptions>

/** These take as long as they take, and call each child once a day. */
export const isTest = (activity: string | undefined) => activity === 'check' || activity === 'probe'

export interface NextCall {
  /** Empty if nobody is present, or all have had today's test. */
  studentIds: string[]
  /** A child with nobody to play with practises instead. */
  activity: StationOptions['activity']
  /** Who is first in the queue after these. */
  afterId: string | null
}
