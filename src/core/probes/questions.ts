import { eitherWayRound, type Fact, type FactKey } from '../facts/fact'
import { shuffled, type Random } from '../random'

export const PROBE_MINUTES = [1, 2] as const
export type ProbeMinutes = (typeof PROBE_MINUTES)[number]

export const QUESTIONS_A_ROW = 5

/** As many as a page has room for. */
export const questionsOnSheet = (minutes: ProbeMinutes) => QUESTIONS_A_ROW * (minutes === 1 ? 16 : 24)

/** Every fact once, in an order that does not start with the one just asked. */
export function nextRound(facts: readonly FactKey[], last: FactKey | null, random: Random): FactKey[] {
  const round = shuffled(facts, random)
  return round[0] === last ? round.toReversed() : round
}

/** Drawn evenly: no fact comes again until all have come. */
export function probeQuestions(facts: readonly FactKey[], count: number, random: Random): Fact[] {
  const keys: FactKey[] = []
  while (facts.length > 0 && keys.length < count) keys.push(...nextRound(facts, keys.at(-1) ?? null, random))
  return keys.slice(0, count).map((key) => eitherWayRound(key, random))
}
