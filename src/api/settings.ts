import { z } from 'zod'
import { bySetting, type GameSettings } from '../core/games'
import type { Language } from '../core/languages'
import { stationOptions } from './station'
import { count, id, nameText } from './values'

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

/** The parts of a progress report that are left out unless the teacher asks for them. */
export const REPORT_SECTIONS = ['wrongAnswers', 'otherSlips', 'games'] as const
export type ReportSection = (typeof REPORT_SECTIONS)[number]

export const MOST_COPIES = 99
export const copyCount = z.int().min(1).max(MOST_COPIES)
export const printerName = z.string().min(1).max(1000)
export const printoutKind = z.string().regex(/^[\w-]{1,40}$/)

/** Copies are kept for each printout, since thirty score tracks must not lead to thirty of every report. */
const printing = z.object({
  printer: printerName.nullable(),
  isTwoSided: z.boolean(),
  copies: z.record(printoutKind, copyCount),
})

export const teacherSettings = z.object({
  stationOptions,
  paper: z.enum(PAPERS),
  listOrder: z.enum(['given', 'family']),
  printing,
  /** Empty if she has given none. */
  schoolName: nameText,
  reportSections: z.array(z.enum(REPORT_SECTIONS)).max(REPORT_SECTIONS.length),
})

export type PlaySettings = z.output<typeof playSettings>
export type TeacherSettings = z.output<typeof teacherSettings>
export type Settings = PlaySettings & TeacherSettings & { language?: Language | null }
