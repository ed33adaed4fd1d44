import { z } from 'zod'
import { bySetting, type GameSettings } from '../core/games'
import { stationOptions } from './station'
import { count, id } from './values'

export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

const gameOptions = bySetting(({ schemas }) => schemas.options) as {
  [Name in keyof GameSettings]: z.ZodType<GameSettings[Name]>
}

export const playSettings = z.object({
  muted: z.boolean(),
  /** The class last chosen. */
  classId: id.nullable(),
  /** The game on the screen, which the next launch opens again. */
  openGameId: id.nullable(),
  /** The station that is running, with the page that started it and the game of its turn. */
  openStation: z.object({ classId: id, back: z.string().max(500), gameId: id.nullable(), timeMs: count }).nullish(),
  ...gameOptions,
})

export const teacherSettings = z.object({ stationOptions, paper: z.enum(PAPERS) })

export type PlaySettings = z.output<typeof playSettings>
export type TeacherSettings = z.output<typeof teacherSettings>
export type Settings = PlaySettings & TeacherSettings
