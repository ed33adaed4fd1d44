import { eitherWayRound, type Fact, type FactKey } from '../facts/fact'
import { shuffled, type Random } from '../random'

export const PROBE_MINUTES = [1, 2] as const
export type ProbeMinutes = (typeof PROBE_MINUTES)[number]

/** The questions on a paper probe, by its minutes. */
export const SHEET_LAYOUTS = { 1: { rows: 16, columns: 5 }, 2: { rows: 20, columns: 6 } } as const

export const questionsOnSheet = (minutes: ProbeMinutes) => SHEET_LAYOUTS[minutes].rows * SHEET_LAYOUTS[minutes].columns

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
