import { z } from 'zod'
import { keyOf, LARGEST_TABLE, LARGEST_TYPED_NUMBER, parseFact, type FactKey } from '../core/facts/fact'
import { OTHER_FACTOR_LIMITS, TABLE_FACTS, type FactSet } from '../core/facts/fact-set'
import { ANSWER_KINDS, HELP_KINDS, isMarkedFalsely, OUTCOMES, type Evidence } from '../core/learning/answer'
import { COMPUTER_LEVELS, MAX_PLAYERS, type Player } from '../core/games/players'
import { MAX_NAME_LENGTH, tidy, type Name } from '../core/roster/names'

export const id = z.uuid()

export const count = z.int().min(0)

export const milliseconds = count.max(86_400_000)

const text = z.string().overwrite(tidy).max(MAX_NAME_LENGTH)

export const className = text.min(1)

export const name = z.object({ given: text.min(1), family: text }) satisfies z.ZodType<Name>

function isFactKey(value: unknown): boolean {
  const fact = typeof value === 'string' && parseFact(value)
  return Boolean(fact && keyOf(fact) === value)
}

export const factKey = z.custom<FactKey>(isFactKey, 'not a fact with its smaller factor first')

export const tableFacts = z
  .array(z.literal(TABLE_FACTS, 'not a fact of the tables, with its smaller factor first'))
  .max(100)

export const factSet = z.object({
  tables: z.array(count.max(LARGEST_TABLE)).max(LARGEST_TABLE + 1),
  upTo: z.literal(OTHER_FACTOR_LIMITS),
  withZeroAndOne: z.boolean(),
  switchedOn: tableFacts,
  switchedOff: tableFacts,
}) satisfies z.ZodType<FactSet>

const typedNumber = count.max(LARGEST_TYPED_NUMBER)

export const fact = z.object({ a: typedNumber, b: typedNumber })

const response = z.object({
  studentId: id,
  kind: z.enum(ANSWER_KINDS),
  fact,
  shown: typedNumber.nullable(),
  given: z.string().max(16).nullable(),
  outcome: z.enum(OUTCOMES),
  firstKeyMs: milliseconds.nullish(),
  totalMs: milliseconds.nullish(),
})

export const evidence = z.object({
  responses: z.array(response.refine((one) => !isMarkedFalsely(one), 'marked against the arithmetic')).max(16),
  help: z.array(z.object({ studentId: id, kind: z.enum(HELP_KINDS), fact })).max(100),
}) satisfies z.ZodType<Evidence>

export const seat = count.max(MAX_PLAYERS - 1)

export const players = z
  .array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('student'), studentId: id }),
      z.object({ kind: z.enum(['guest', 'team']) }),
      z.object({ kind: z.literal('computer'), level: z.enum(COMPUTER_LEVELS) }),
    ]),
  )
  .min(1)
  .max(MAX_PLAYERS) satisfies z.ZodType<Player[]>

/** The first thing wrong, with where it is. */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
}
