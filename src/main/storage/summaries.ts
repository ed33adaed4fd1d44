import type { FactKey } from '../../core/facts/fact'
import { summarise, type FactSummary } from '../../core/learning/fact-summary'
import { answersTo } from './answers'
import type { Store } from './store'

/** Reads the fact's whole history again, so that an answer imported out of order needs no case of its own. */
export function refreshSummary(store: Store, studentId: string, fact: FactKey): void {
  const summary = summarise(fact, answersTo(store, studentId, fact))
  store.run('REPLACE INTO fact_summaries VALUES (?, ?, ?)', studentId, fact, JSON.stringify(summary))
}

/** Rebuilds all of a student's summaries from the log. */
export function rebuildSummaries(store: Store, studentId: string): void {
  store.run('DELETE FROM fact_summaries WHERE student_id = ?', studentId)
  const facts = store.all<{ fact: FactKey }>('SELECT DISTINCT fact FROM kept_answers WHERE student_id = ?', studentId)
  for (const { fact } of facts) refreshSummary(store, studentId, fact)
}

export function summariesOf(store: Store, studentId: string): FactSummary[] {
  return store
    .all<{ summary_json: string }>('SELECT summary_json FROM fact_summaries WHERE student_id = ?', studentId)
    .map(({ summary_json }) => JSON.parse(summary_json))
}
