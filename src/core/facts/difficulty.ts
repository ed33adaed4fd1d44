import { factOf, productOf, type Fact, type FactKey } from './fact'

/** The share of a fact's size that is left when one of its tables has a rule or a pattern. */
const EASY_TABLES: Partial<Record<number, number>> = { 0: 0, 1: 0.1, 10: 0.3, 2: 0.55, 5: 0.65 }
const REPEATED_DIGIT = 0.45
const SQUARE = 0.8

/** How hard a fact is taken to be before anyone has answered it: 0 for 0×7, about 3.5 for 3×4 and 7.5 for 7×8. */
export function difficultyOf(fact: Fact): number {
  const { a, b } = fact
  const repeatsDigit = Math.max(a, b) === 11 && Math.min(a, b) < 10
  const share = Math.min(EASY_TABLES[a] ?? 1, EASY_TABLES[b] ?? 1, repeatsDigit ? REPEATED_DIGIT : 1)
  return Math.sqrt(productOf(fact)) * share * (a === b ? SQUARE : 1)
}

/** Sorts the easiest first. */
export function byEase(one: FactKey, other: FactKey): number {
  return difficultyOf(factOf(one)) - difficultyOf(factOf(other))
}
