import type { FactKey } from '../../../core/facts/fact'
import { paceOf } from '../../../core/learning/fact-summary'
import { knowledgeFrom, type FactKnowledge } from '../../../core/learning/practice/knowledge'
import { outlooksOf } from './predictor'
import { findStudent } from '../school/students'
import type { Store } from '../database/store'
import { summariesOf } from './summaries'

/** What practice needs to choose a question. It never reads the log, so it costs the same however long that is. */
export function knowledgeOf(
  store: Store,
  studentId: string,
  facts: FactKey[],
  summaries = summariesOf(store, studentId, 'both'),
): FactKnowledge[] {
  const byFact = new Map(summaries.map((summary) => [summary.fact, summary]))
  const student = findStudent(store, studentId)
  return outlooksOf(store, studentId, facts).map((outlook) => {
    const summary = byFact.get(outlook.fact)
    return knowledgeFrom(outlook, summary, summary && student ? paceOf(summary, student) : null)
  })
}
