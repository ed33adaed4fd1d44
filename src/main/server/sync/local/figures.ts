import type { FactKey } from '../../../../core/facts/fact'
import type { Store } from '../../database/store'
import { learnFromAnswer, relearnStudent } from '../../figures/predictor'
import { lastPlaceOf, rebuildSummary } from '../../figures/summaries'
import { answerFromRow, LOG_ORDER, type AnswerRow } from '../../log/answers'
import { recount } from '../../record/strikes'
import { findStudent } from '../../school/students'

type Arrived = AnswerRow & { fact: FactKey; place_ms: number }

/**
 * Brings the figures into line with some new answers, at a cost that does not grow with the school. The records in
 * `unsettledIds` have changed in some other way, and are counted from the start.
 */
export function countArrivals(store: Store, answerIds: string[], unsettledIds: string[]): void {
  const recountedIds = new Set(unsettledIds.flatMap((id) => findStudent(store, id)?.id ?? []))
  const arrived = store
    .all<Arrived>(
      `SELECT kept_answers.* FROM json_each(?) AS arrived CROSS JOIN kept_answers ON kept_answers.id = arrived.value
       ORDER BY ${LOG_ORDER.replace(/\bid$/, 'kept_answers.id')}`,
      JSON.stringify(answerIds),
    )
    .filter(({ student_id }) => !recountedIds.has(student_id))

  const lateIds = new Set<string>()
  for (const [studentId, rows] of Map.groupBy(arrived, ({ student_id }) => student_id)) {
    if ((rows[0]?.place_ms ?? 0) < lastPlaceOf(store, studentId)) lateIds.add(studentId)
    for (const fact of new Set(rows.map((row) => row.fact))) rebuildSummary(store, studentId, fact)
  }
  for (const row of arrived) if (!lateIds.has(row.student_id)) learnFromAnswer(store, answerFromRow(row))
  for (const id of lateIds) relearnStudent(store, id)
  for (const id of recountedIds) recount(store, id)
}
