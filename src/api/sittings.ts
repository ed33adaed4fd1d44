import { z } from 'zod'
import { SAT_KINDS } from '../core/check/run'
import type { FactKey } from '../core/facts/fact'
import type { FactKnowledge } from '../core/learning/practice/knowledge'
import { CARD_HELPS, CHECK_KINDS, PRACTICE_MINUTES, type LearningSettings } from '../core/learning/settings'
import type { TypingTime } from '../core/learning/speed'
import { count, evidence, id, milliseconds } from './values'

export const learningSettings = z.object({
  help: z.enum(CARD_HELPS),
  animalsInGames: z.boolean(),
  practiceMinutes: z.literal(PRACTICE_MINUTES),
  showClock: z.boolean(),
  check: z.enum(CHECK_KINDS),
}) satisfies z.ZodType<LearningSettings>

export const typingTime = z.object({ firstKeyMs: milliseconds, totalMs: milliseconds }) satisfies z.ZodType<TypingTime>

/** What one child does alone. Each step is saved as it happens. */
const sitting = z.object({
  /** Made by the page, so that a sitting exists only once it has a step. */
  id,
  classId: id,
  studentId: id,
  activity: z.enum(['animals', 'learn', 'practice', 'check']),
  check: z.object({ kind: z.enum(SAT_KINDS), questionCount: count.max(100) }).nullable(),
})
export type SittingDetails = z.output<typeof sitting>

/** Steps are numbered from 1, so that one sent twice is saved once. */
export const stepToSave = z.object({
  sitting,
  number: count.min(1),
  evidence,
  isLast: z.boolean(),
  /** In a check: the latest row of time-outs may mean that the child has left, or they have replied that they have not. */
  timeOuts: z.enum(['in-doubt', 'stand']).optional(),
})
export type StepToSave = z.output<typeof stepToSave>

/** What a child's own screens need to know of them. */
export interface Learner {
  facts: FactKey[]
  knowledge: FactKnowledge[]
  /** The local day. */
  today: string
  hasMetAnimals: boolean
  needsWarmUp: boolean
  needsPlacement: boolean
  riverLife: number
}
