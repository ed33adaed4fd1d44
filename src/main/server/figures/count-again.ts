import { findStudent } from '../school/students'
import type { Store } from '../database/store'
import { rebuildPredictor } from './predictor'
import { rebuildSummaries } from './summaries'

/** Works out summaries and predictions afresh, for records that have gained answers or had some struck out. */
export function countAgain(store: Store, recordIds: string[], report: (share: number) => void): void {
  const studentIds = [...new Set(recordIds.flatMap((id) => findStudent(store, id)?.id ?? []))]
  studentIds.forEach((studentId, index) => {
    report(index / studentIds.length / 2)
    rebuildSummaries(store, studentId)
  })
  if (studentIds.length > 0) rebuildPredictor(store)
  report(1)
}
