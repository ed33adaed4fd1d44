import { z } from 'zod'
import { LANGUAGES } from '../core/languages'
import type { Growth, ReportPeriod } from '../core/learning/growth'
import type { CheckResult, StudentProgress } from './records'
import { copyCount, PAPERS, printerName, printoutKind } from './settings'
import { id } from './values'

/** The printouts that the command line can make. */
export const REPORT_KINDS = ['students', 'class', 'home', 'check', 'school'] as const

/** They mean something only to the printout itself, which is laid out in a page and not here. */
const options: z.ZodType<object> = z.record(z.string(), z.json())

export const printJob = z.object({
  kind: printoutKind,
  /** Null for a printout that is about no class. */
  classId: id.nullable(),
  /** Null for the whole class. */
  studentIds: z.array(id).max(10_000).nullable(),
  paper: z.enum(PAPERS),
  isLandscape: z.boolean(),
  /** Blank pages are then put in, so that no two children share a sheet. */
  isTwoSided: z.boolean().optional(),
  options,
  /** For a command. `language` is that of every page; with none, those that were chosen, or else British English. */
  command: z.object({ language: z.enum(LANGUAGES).optional() }).optional(),
})
export type PrintJob = z.output<typeof printJob>

/** Where a job goes with no dialog of the system's. */
export const destination = z.object({ printer: printerName, copies: copyCount })
export type Destination = z.output<typeof destination>

export interface Printer {
  /** What the system calls it. */
  name: string
  displayName: string
}

/** Far more than a report has room for, so that a draft which is too long is still kept whole. */
export const LONGEST_DRAFT = 10_000

export interface Comment {
  studentId: string
  text: string
  editedMs: number
}

export const reportPeriod = z
  .object({ from: z.iso.date().nullable(), to: z.iso.date().nullable() })
  .refine(({ from, to }) => !from || !to || from <= to, 'it ends before it starts') satisfies z.ZodType<ReportPeriod>

/** The progress is as it stood at the end of the period. */
export interface ReportFigures extends StudentProgress {
  growth: Growth
  /** Those that were finished in the period, oldest first. */
  checks: CheckResult[]
}
