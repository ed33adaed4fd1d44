import { z } from 'zod'
import { OPERATIONS } from '../core/facts/fact'
import type { Score } from '../core/learning/fact-summary'
import type { AnswerFilter } from '../core/learning/filter'
import { REASONS } from '../core/learning/habits'
import type { MissSummary } from '../core/learning/miss-summary'
import type { TrendPoint } from '../core/learning/trend'
import type { HistoryEntry } from './records'
import { count, factKey, id } from './values'

export const answerFilter = z.object({
  from: z.iso.date().nullable(),
  to: z.iso.date().nullable(),
  table: count.nullable(),
  activity: z.string().max(1000).nullable(),
  operation: z.enum(OPERATIONS).optional(),
}) satisfies z.ZodType<AnswerFilter>

/** A game's or a sitting's id. Answers that came with neither are one occasion for each day and activity. */
export const occasionId = z.string().max(1100)

/** The answers behind a figure. What is left out narrows nothing, but that with no facts or occasion named they are of one operation. */
export const answersQuery = z.object({
  studentIds: z.array(id).max(10_000),
  facts: z.array(factKey).max(200).optional(),
  filter: answerFilter.optional(),
  occasionId: occasionId.optional(),
  only: z.enum(['counted', 'from-memory', 'after-help', 'recognition', 'not-answered', 'timed-out']).optional(),
  /** Either of these keeps counted misses alone. */
  reason: z.enum(REASONS).optional(),
  given: count.optional(),
})
export type AnswersQuery = z.output<typeof answersQuery>

export interface AnswersFound {
  /** The latest of them, oldest first. */
  answers: HistoryEntry[]
  /** With the blanks. */
  total: number
  right: number
  notAnswered: number
  /** The scores that some of them make up. */
  accuracy: Score
  afterHelp: Score
}

export interface StudentTrend {
  studentId: string
  /** Over the same periods for every child of one call. */
  points: TrendPoint[]
}

export interface Occasion {
  id: string
  activity: string
  timeMs: number
  day: string
  studentIds: string[]
  /** With the blanks. */
  answerCount: number
  missCount: number
  blankCount: number
  claimCount: number
}

export interface OccasionSummary {
  /** Null if nothing of it is on record. */
  occasion: Occasion | null
  summary: MissSummary
  claims: { studentId: string; right: number; outOf: number }[]
}

export interface Correction {
  id: string
  timeMs: number
  activity: string
  day: string
  rowCount: number
  /** Two children in each, if they were swapped. Nobody gained the rows, if they were struck out. */
  fromIds: string[]
  toIds: string[]
}
