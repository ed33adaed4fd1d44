import { z } from 'zod'
import { GAME_NAMES } from '../core/games'

export const STATION_ACTIVITIES = ['practice', ...GAME_NAMES] as const
export const STATION_MINUTES = [2, 3, 5, 8, 10, 15] as const
export const GROUP_SIZES = [2, 3, 4] as const

export const stationOptions = z.object({
  activity: z.enum(STATION_ACTIVITIES),
  minutes: z.literal(STATION_MINUTES),
  /** The most children in a game. Practice is for one. */
  groupSize: z.literal(GROUP_SIZES),
})
export type StationOptions = z.output<typeof stationOptions>

export interface NextCall {
  /** Empty if nobody is present. */
  studentIds: string[]
  /** A child with nobody to play with practises instead. */
  activity: StationOptions['activity']
  /** Who is first in the queue after these. */
  afterId: string | null
}
