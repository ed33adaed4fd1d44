import { familyOf, keyFor, operationOf, type FactKey } from '../facts/fact'
import type { Response } from '../learning/answer'
import type { FactKnowledge } from '../learning/practice/knowledge'

/** `away` is a child who was out of the room, for whom nothing is recorded. */
export const BOARD_MARKS = ['right', 'wrong', 'blank', 'away'] as const
export type BoardMark = (typeof BOARD_MARKS)[number]

/** The children write, hold up their boards, and see the answer. */
export type Phase = 'write' | 'show' | 'answer'

/**
 * Today's facts come first, then their divisions, then the week's. Then come those in most children's sets that the
 * class is least sure of, multiplying and dividing by turns, and none is asked again until all have been. `children`
 * holds what is known of each child's own set.
 */
export function factToShow(
  today: readonly FactKey[],
  children: readonly (readonly FactKnowledge[])[],
  asked: readonly FactKey[],
  ofWeek: readonly FactKey[] = [],
): FactKey | null {
  const worth = new Map<FactKey, number>()
  for (const { fact, chance } of children.flat()) worth.set(fact, (worth.get(fact) ?? 0) + 2 - chance)
  const others = [...worth].sort(([, one], [, other]) => other - one).map(([fact]) => fact)
  const timesAsked = (fact: FactKey) => asked.filter((other) => other === fact).length
  const divisions = today.map((fact) => keyFor('divide', fact)).filter((fact) => worth.has(fact))
  const last = asked.at(-1)
  const sameness = (fact: FactKey) =>
    Number(operationOf(fact) === (last ? operationOf(last) : 'divide')) +
    2 * Number(asked.some((other) => other !== fact && familyOf(other) === familyOf(fact)))
  others.sort((one, other) => sameness(one) - sameness(other))
  const weeks = others.filter((fact) => ofWeek.includes(familyOf(fact)))
  return (
    [...today, ...divisions, ...weeks, ...others].sort((one, other) => timesAsked(one) - timesAsked(other))[0] ?? null
  )
}

export interface WrongAnswer {
  given: number
  times: number
}

const MOST_WRONG_ANSWERS = 3

/** The commonest first. Those that are level go by size, since their order of arrival could tell whose they are. */
export function commonestWrongAnswers(responses: readonly Pick<Response, 'given' | 'outcome'>[]): WrongAnswer[] {
  const wrong = responses.filter(({ outcome }) => outcome === 'wrong')
  return [...Map.groupBy(wrong, ({ given }) => Number(given))]
    .map(([given, { length }]) => ({ given, times: length }))
    .sort((one, other) => other.times - one.times || one.given - other.given)
    .slice(0, MOST_WRONG_ANSWERS)
}
