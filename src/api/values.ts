import { z } from 'zod'
import {
  divisionOf,
  familyOf,
  isInTables,
  keyOf,
  LARGEST_TABLE,
  parseFact,
  productOf,
  type FactKey,
} from '../core/facts/fact'
import { OTHER_FACTOR_LIMITS, type FactSet } from '../core/facts/fact-set'
import { ANSWER_KINDS, HELP_KINDS, isMarkedFalsely, OUTCOMES, type Evidence } from '../core/learning/answer'
import { MAX_NAME_LENGTH, tidy, type Name } from '../core/roster/names'
import { count, fact, id, tableFacts, typedNumber } from '../core/schema'

export { count, fact, id, players, seat, tableFacts } from '../core/schema'

export const milliseconds = count.max(86_400_000)

export const nameText = z.string().overwrite(tidy).max(MAX_NAME_LENGTH)

export const className = nameText.min(1)

export const name = z.object({ given: nameText.min(1), family: nameText }) satisfies z.ZodType<Name>

function isFactKey(value: unknown): boolean {
  const fact = typeof value === 'string' && parseFact(familyOf(value as FactKey))
  return Boolean(fact && [fact, divisionOf(fact)].some((one) => keyOf(one) === value))
}

export const factKey = z.custom<FactKey>(isFactKey, 'not a fact with its smaller factor first')

export const factSet = z.object({
  tables: z.array(count.max(LARGEST_TABLE)).max(LARGEST_TABLE + 1),
  upTo: z.literal(OTHER_FACTOR_LIMITS),
  withZeroAndOne: z.boolean(),
  switchedOn: tableFacts,
  switchedOff: tableFacts,
  withDivision: z.boolean().optional(),
}) satisfies z.ZodType<FactSet>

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

const soundResponse = response
  .refine(
    ({ kind, fact, shown }) => kind !== 'divide' || (fact.a > 0 && isInTables(fact) && shown === productOf(fact)),
    'not a division of the tables',
  )
  .overwrite((one) => (one.kind === 'divide' ? { ...one, fact: divisionOf(one.fact) } : one))
  .refine((one) => !isMarkedFalsely(one), 'marked against the arithmetic')

const helpedFact = fact.extend({ isDivision: z.literal(true).optional() })

export const evidence = z.object({
  responses: z.array(soundResponse).max(16),
  help: z.array(z.object({ studentId: id, kind: z.enum(HELP_KINDS), fact: helpedFact })).max(100),
}) satisfies z.ZodType<Evidence>

/** The first thing wrong, with where it is. */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
}
