import { productOf, type Fact } from '../facts/fact'
import type { Response } from './answer'

/** In a `reverse`, `fact.b` is the missing factor. */
export interface TypedQuestion {
  kind: 'recall' | 'reverse'
  fact: Fact
}

export function rightAnswerTo({ kind, fact }: TypedQuestion): string {
  return String(kind === 'recall' ? productOf(fact) : fact.b)
}

/** `typed` is the digits given, or why there are none. */
export function responseTo(question: TypedQuestion, typed: number | 'dont-know' | 'blank'): Response {
  const { kind, fact } = question
  const asked = { kind, fact, shown: kind === 'reverse' ? productOf(fact) : null }
  if (typeof typed !== 'number') return { ...asked, given: null, outcome: typed }
  return { ...asked, given: String(typed), outcome: String(typed) === rightAnswerTo(question) ? 'right' : 'wrong' }
}
