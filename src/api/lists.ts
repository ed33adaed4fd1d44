import { z } from 'zod'
import { MOST_ROWS } from '../core/roster/list/list'
import { answerFilter } from './desk'
import { enrolment, inClass } from './routes/route'
import { className, name } from './values'

/** A child from a class list, with the classes that it gives them, if any. */
const arrival = name.extend({
  classes: z.array(className).max(100).default([]),
  /** Another child than the one of this name who is there already. */
  isAnother: z.boolean().optional(),
})

export const arrivals = z.array(arrival).max(MOST_ROWS)
export type Arrival = z.output<typeof arrival>

/** `joins` is a child who is in one of their classes, and new to another. The last three are there already. */
export type Newness = 'new' | 'joins' | 'listed' | 'removed' | 'moved'

export interface ImportedList {
  /** Those that gained a child. */
  classIds: string[]
  added: number
  alreadyThere: number
  newClasses: number
}

export interface LatestImport {
  importId: string
  students: number
  classes: number
  timeMs: number
}

export const DATE_ORDERS = ['day-first', 'month-first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

export interface ImportCounts {
  answers: number
  students: number
  classes: number
  alreadyThere: number
  ofErasedStudents: number
  future?: FutureRows | undefined
}

/** The answers that an import added with a date after today, and the first of them. */
export interface FutureRows {
  count: number
  firstLine: number
  firstDay: string
}

export const exportRequest = z.discriminatedUnion('kind', [
  inClass.extend({ kind: z.enum(['list', 'answers']) }),
  inClass.extend({ kind: z.literal('matrix'), filter: answerFilter.optional() }),
  inClass.extend({ kind: z.literal('checks'), ...answerFilter.pick({ from: true, to: true }).shape }),
  enrolment.extend({ kind: z.literal('student') }),
])
export type ExportRequest = z.output<typeof exportRequest>
