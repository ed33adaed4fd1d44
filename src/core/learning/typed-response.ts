import { productOf, resultOf, type Fact } from '../facts/fact'
import type { Response } from './answer'

/** In a `reverse`, `fact.b` is the missing factor. */
export interface TypedQuestion {
  kind: 'recall' | 'reverse' | 'divide'
  fact: Fact
}

/** Asks for the result of a multiplication or a division. */
export function recallOf(fact: Fact): TypedQuestion {
  return { kind: fact.isDivision ? 'divide' : 'recall', fact }
}

/** A question without its answer. */
export type ShownQuestion =
  { kind: 'recall'; a: number; b: number } | { kind: 'reverse' | 'divide'; a: number; result: number }

export function asShown({ kind, fact }: TypedQuestion): ShownQuestion {
  return kind === 'recall' ? { kind, a: fact.a, b: fact.b } : { kind, a: fact.a, result: productOf(fact) }
}

export function rightAnswerTo({ kind, fact }: TypedQuestion): string {
  return String(kind === 'reverse' ? fact.b : resultOf(fact))
}

/** `typed` is the digits given, or why there are none. */
export function responseTo(question: TypedQuestion, typed: number | 'dont-know' | 'blank'): Response {
  const { kind, fact } = question
  const asked = { kind, fact, shown: kind === 'recall' ? null : productOf(fact) }
  if (typeof typed !== 'number') return { ...asked, given: null, outcome: typed }
  return { ...asked, given: String(typed), outcome: String(typed) === rightAnswerTo(question) ? 'right' : 'wrong' }
}
