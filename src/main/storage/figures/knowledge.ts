import type { FactKey } from '../../../core/facts/fact'
import { knowledgeFrom, type FactKnowledge } from '../../../core/learning/practice/knowledge'
import { outlooksOf } from './predictor'
import type { Store } from '../store'
import { summariesOf } from './summaries'

/** What practice needs to choose a question. It never reads the log, so it costs the same however long that is. */
export function knowledgeOf(
  store: Store,
  studentId: string,
  facts: FactKey[],
  summaries = summariesOf(store, studentId),
): FactKnowledge[] {
  const byFact = new Map(summaries.map((summary) => [summary.fact, summary]))
  return outlooksOf(store, studentId, facts).map((outlook) => knowledgeFrom(outlook, byFact.get(outlook.fact)))
}
