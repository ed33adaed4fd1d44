import { productOf } from './facts/fact'
import type { TypedQuestion } from './learning/typed-response'

/** The 42 of 7 × ? = 42. A child who types it has misread the question, which says nothing about the fact. */
export function numberToBeCopied({ kind, fact }: TypedQuestion): number | null {
  return kind === 'reverse' && productOf(fact) !== fact.b ? productOf(fact) : null
}
