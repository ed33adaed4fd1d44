import { z } from 'zod'
import { LARGEST_TYPED_NUMBER } from '../core/facts/fact'
import type { TypedQuestion } from '../core/learning/typed-response'
import type { Mark } from '../core/paper/marks'
import { QUESTION_COUNTS } from '../core/paper/questions'
import type { Student } from '../core/roster/student'
import { count, id, tableFacts } from './values'

export const sheetOrder = z.object({
  classId: id,
  studentIds: z.array(id).min(1).max(1000),
  /** Every child gets the same questions. */
  isShared: z.boolean(),
  count: z.literal(QUESTION_COUNTS),
  focus: tableFacts,
  /** A sheet leaves out those of `focus` that are not in the set of every child who gets it. */
  keepsToSets: z.boolean().optional(),
  /** It follows next week's tables, as when it is printed on a Friday. */
  isNextWeek: z.boolean().optional(),
  withMissingNumbers: z.boolean(),
  seed: count,
})
export type SheetOrder = z.output<typeof sheetOrder>

export const marks = z
  .array(z.union([z.enum(['right', 'wrong', 'blank']), count.max(LARGEST_TYPED_NUMBER)]))
  .max(Math.max(...QUESTION_COUNTS)) satisfies z.ZodType<Mark[]>

/** `day` is when the child did the sheet, and `wasFirst` says that it came before their other work that day. */
export const markedSheet = z.object({ sheetId: id, marks, day: z.iso.date(), wasFirst: z.boolean().optional() })
export type MarkedSheet = z.output<typeof markedSheet>

export interface PrintedSheet {
  code: string
  student: Student
  questions: TypedQuestion[]
}

/** What goes on paper. */
export interface PrintedSet {
  /** Printed on the answer key, and on the copy for the photocopier. */
  code: string
  isShared: boolean
  /** In register order. */
  sheets: PrintedSheet[]
}

export interface Sheet extends PrintedSheet {
  id: string
  /** What stands in the log, or null while nothing does. */
  marked: { marks: Mark[]; day: string; wasFirst: boolean } | null
  /** Marks that were begun on this PC, and are not in the log. */
  draft: Mark[] | null
  /** Passed over, as when the child was absent. */
  isSkipped: boolean
}

interface SetDetails extends Omit<PrintedSet, 'sheets'> {
  id: string
  classId: string
  lessonId: string | null
  isPutAway: boolean
  madeMs: number
}

/** Sheets that were made together. */
export interface SheetSet extends SetDetails {
  /** In register order. */
  sheets: Sheet[]
  /** When its sheets can have been done, and the day to offer for the next that is marked. */
  days: { first: string; last: string; likely: string }
}

export interface SetEntry extends SetDetails {
  sheetCount: number
  markedCount: number
  /** Neither marked nor skipped. */
  waitingCount: number
}

/** The sheet is null for the code of a whole set. */
export interface FoundSheet {
  classId: string
  setId: string
  sheetId: string | null
}
