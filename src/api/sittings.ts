import { z } from 'zod'
import { LARGEST_TABLE, LARGEST_TYPED_NUMBER } from '../core/facts/fact'
import { CARD_HELPS, CHECK_KINDS, PRACTICE_MINUTES, type LearningSettings } from '../core/learning/settings'
import type { TypingTime } from '../core/learning/speed'
import type { Choice, SittingView } from '../core/sittings/sitting'
import type { Action } from '../core/sittings/step'
import { count, milliseconds } from './values'

export const learningSettings = z.object({
  help: z.enum(CARD_HELPS),
  animalsInGames: z.boolean(),
  practiceMinutes: z.literal(PRACTICE_MINUTES),
  showClock: z.boolean(),
  check: z.enum(CHECK_KINDS),
}) satisfies z.ZodType<LearningSettings>

export const typingTime = z.object({ firstKeyMs: milliseconds, totalMs: milliseconds }) satisfies z.ZodType<TypingTime>

export const choice = z.discriminatedUnion('activity', [
  z.object({ activity: z.enum(['animals', 'check', 'probe']) }),
  z.object({ activity: z.literal('learn'), table: count.max(LARGEST_TABLE), isDivision: z.boolean().optional() }),
  z.object({ activity: z.literal('practice'), isAtStation: z.boolean() }),
]) satisfies z.ZodType<Choice>

export const action = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('answer'),
    typed: count.max(LARGEST_TYPED_NUMBER),
    timing: z.object({ firstKeyMs: milliseconds.nullable(), totalMs: milliseconds.nullable() }),
  }),
  z.object({ type: z.enum(['dont-know', 'blank', 'next', 'here', 'gone']) }),
  z.object({ type: z.literal('pause'), isOwn: z.boolean() }),
]) satisfies z.ZodType<Action>

/** What a child's screen shows before a sitting starts. */
export interface Welcome {
  /** The tables of their set. With none, there is nothing to ask. */
  tables: number[]
  /** Those of them that the class has this week. */
  weekTables: number[]
  withDivision: boolean
  /** Null if a probe would have nothing to ask. */
  probeMinutes: number | null
  hasMetAnimals: boolean
  riverLife: number
}

/** A sitting as its child's screen has it, once a step is committed. */
export interface SittingScreen {
  /** The steps so far. The screen gives its next one the number after this. */
  number: number
  view: SittingView
  /** The step was a right answer, and the child is told so. */
  isPraised: boolean
  /** As the sitting began, and at its end as it is now. */
  riverLife: number
}
