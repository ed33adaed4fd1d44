import { randomUUID } from 'node:crypto'
import { relearnStudent } from '../figures/predictor'
import type { Store } from '../store'
import { getStudent } from '../school/students'
import { rebuildSummaries } from '../figures/summaries'

/** An answer, a claim or a sitting. */
export interface LoggedRow {
  id: string
  studentId: string
}

/** Takes rows out of every figure, or puts them back. The rows themselves stay in the log. */
export function setStruck(
  store: Store,
  rows: readonly LoggedRow[],
  isStruck: boolean,
  correctionId: string | null = null,
): void {
  store.transaction(() => {
    for (const { id, studentId } of rows) {
      // It must outrank the row's last strike, even if the clock was set back.
      store.run(
        `INSERT INTO strikes (id, row_id, student_id, is_struck, correction_id, time_ms)
         SELECT :strikeId, :id, :studentId, :isStruck, :correctionId, max(:now, coalesce(max(time_ms) + 1, 0))
         FROM strikes WHERE row_id = :id`,
        { strikeId: randomUUID(), id, studentId, isStruck: Number(isStruck), correctionId, now: store.now() },
      )
    }
    // A row may be under a record that has since been joined to another.
    for (const id of new Set(rows.map(({ studentId }) => getStudent(store, studentId).id))) recount(store, id)
  })
}

/** Brings a child's summaries and predictions back in line with the log. */
export function recount(store: Store, studentId: string): void {
  rebuildSummaries(store, studentId)
  relearnStudent(store, studentId)
}
