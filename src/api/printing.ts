import { z } from 'zod'
import { PAPERS } from './settings'
import { id } from './values'

export const REPORT_KINDS = ['students', 'class'] as const

export const printJob = z.object({
  kind: z.enum(REPORT_KINDS),
  classId: id,
  /** Null for the whole class. */
  studentId: id.nullable(),
  paper: z.enum(PAPERS),
})
export type PrintJob = z.output<typeof printJob>
