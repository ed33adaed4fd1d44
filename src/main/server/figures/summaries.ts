import type { FactKey } from '../../../core/facts/fact'
import { summariseJudged, type FactSummary } from '../../../core/learning/fact-summary'
import { NO_FILTER } from '../../../core/learning/filter'
import { historiesOf, historyOf, type Judged } from './history'
import type { Store } from '../database/store'

/** Reads the fact's whole history again, so that an answer imported out of order needs no case of its own. */
export function refreshSummary(store: Store, studentId: string, fact: FactKey): void {
  saveSummary(store, studentId, fact, historyOf(store, studentId, fact))
}

function saveSummary(store: Store, studentId: string, fact: FactKey, history: Judged[]): void {
  const summary = summariseJudged(fact, history)
  store.run(
    'REPLACE INTO fact_summaries (student_id, fact, summary_json) VALUES (?, ?, ?)',
    studentId,
    fact,
    JSON.stringify(summary),
  )
}

/** Rebuilds all of a student's summaries from the log. */
export function rebuildSummaries(store: Store, studentId: string): void {
  store.run('DELETE FROM fact_summaries WHERE student_id = ?', studentId)
  for (const [fact, history] of historiesOf(store, studentId, NO_FILTER)) saveSummary(store, studentId, fact, history)
}

/** Rebuilds them first if a migration has marked any as stale. */
export function summariesOf(store: Store, studentId: string): FactSummary[] {
  const read = () =>
    store.all<{ summary_json: string; is_stale: number }>(
      'SELECT summary_json, is_stale FROM fact_summaries WHERE student_id = ?',
      studentId,
    )
  let rows = read()
  if (rows.some(({ is_stale }) => is_stale)) {
    store.transaction(() => rebuildSummaries(store, studentId))
    rows = read()
  }
  return rows.map(({ summary_json }) => JSON.parse(summary_json))
}
