import { z } from 'zod'
import { MOST_ROWS } from '../core/roster/list/list'
import type { Nameplate } from '../core/roster/student'
import { answerFilter } from './desk'
import { enrolment, inClass } from './routes/route'
import { className, id, name } from './values'

/** A child from a class list, with the classes that it gives them, if any. */
const arrival = name.extend({
  classes: z.array(className).max(100).default([]),
  /** Another child than the one of this name who is there already. */
  isAnother: z.boolean().optional(),
  /** Her word that this is a child who is on the books, and the class that the child has left for this one, if any. */
  sameAs: z.object({ studentId: id, leavesClassId: id.optional() }).optional(),
  /** Puts a child who was removed or moved back on the list. */
  comesBack: z.boolean().optional(),
})

export const arrivals = z.array(arrival).max(MOST_ROWS)
export type Arrival = z.output<typeof arrival>

/** `joins` is a child who is in one of their classes, and new to another. The last three are not added. */
export type Newness = 'new' | 'joins' | 'listed' | 'removed' | 'moved'

/** A child on the books whom a row that seems new may stand for. */
export interface Lookalike extends Nameplate {
  reason: 'formerName' | 'spelling' | 'similar' | 'otherClass'
  /** Where they are, if in none of the row's classes. They cannot leave one that is archived, or that removed them. */
  from?: { classId: string; className: string; canLeave: boolean }
  /** Sure enough for a command, which cannot ask. */
  isSure: boolean
}

/** The answer "yes" for a lookalike, by which a child in another class leaves it. */
export function sameAs({ id: studentId, from }: Lookalike): Arrival['sameAs'] {
  return { studentId, leavesClassId: from?.canLeave ? from.classId : undefined }
}

export interface PlannedArrival {
  newness: Newness
  /** The child's name on the books, where the list has another. */
  knownAs?: string
  lookalike?: Lookalike
}

/** What a command does with a row that has a lookalike. By default it takes only the sure ones for the same child. */
export const MATCH_RULES = ['same', 'new'] as const
export type MatchRule = (typeof MATCH_RULES)[number]

export interface ImportedByCommand extends ImportedList {
  /** One for each row, as things stood before. `isTaken` if the row was taken for its lookalike. */
  plan: (PlannedArrival & { isTaken: boolean })[]
}

/** Those that the window offers: what Excel writes in each part of the world. A command takes any. */
// prettier-ignore
export const ENCODINGS = [
  'windows-1252', 'macintosh', 'cp850', 'windows-1250', 'cp852', 'windows-1257', 'windows-1254', 'windows-1251', 'windows-1253',
  'windows-1256', 'windows-1255', 'windows-1258', 'windows-874', 'shift_jis', 'gbk', 'big5', 'euc-kr',
] as const
export type Encoding = (typeof ENCODINGS)[number]

export interface EncodingGuess {
  encoding: string
  /** The first few with accents. */
  names: string[]
}

export interface ImportedList {
  /** Those that gained a child. */
  classIds: string[]
  added: number
  /** Those who left another class for the one that the list gives. */
  changedClass: number
  /** Not those who were removed or moved away. */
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
  inClass.extend({ kind: z.literal('checks'), ...answerFilter.pick({ from: true, to: true }).partial().shape }),
  enrolment.extend({ kind: z.literal('student') }),
])
export type ExportRequest = z.output<typeof exportRequest>
