import { rightAnswerTo, type TypedQuestion } from '../../../core/learning/typed-response'
import { t } from '../../locales'
import { numbersOf } from '../../locales/format'

/** The words on either side of the answer box, and what belongs in it. */
export function partsOf(question: TypedQuestion): { before: string; answer: string; after: string } {
  const { kind, fact } = question
  const box = '\n'
  const filled = { ...numbersOf(fact), [kind === 'reverse' ? 'b' : 'result']: box }
  const [before = '', after = ''] = t(kind === 'divide' ? 'division.equation' : 'facts.equation', filled).split(box)
  return { before: before.trim(), answer: rightAnswerTo(question), after: after.trim() }
}
