import type { ShownQuestion } from './learning/typed-response'

/** The 42 of 7 × ? = 42. A child who types it has misread the question, which says nothing about the fact. */
export function numberToBeCopied(question: ShownQuestion): number | null {
  return question.kind === 'reverse' && question.a !== 1 && question.result !== 0 ? question.result : null
}
