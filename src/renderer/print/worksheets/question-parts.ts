import { productOf } from '../../../core/facts/fact'
import { rightAnswerTo, type TypedQuestion } from '../../../core/learning/typed-response'
import { t } from '../../locales'

/** The words on either side of the answer box, and what belongs in it. */
export function partsOf(question: TypedQuestion): { before: string; answer: string; after: string } {
  const { kind, fact } = question
  const box = '\n'
  const filled = kind === 'recall' ? { ...fact, result: box } : { a: fact.a, b: box, result: productOf(fact) }
  const [before = '', after = ''] = t('facts.equation', filled).split(box)
  return { before: before.trim(), answer: rightAnswerTo(question), after: after.trim() }
}
