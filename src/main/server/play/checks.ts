import { TIME_OUTS_BEFORE_ASKING } from '../../../core/check/run'
import { setStruck, type LoggedRow } from '../record/strikes'
import type { Store } from '../database/store'

/**
 * A row of time-outs is no evidence until the child replies to "Still there?". So it is struck out as the question is
 * put, and put back at the reply, and a power cut in between leaves it out.
 */
export function setTimeOutsInDoubt(store: Store, sittingId: string, isInDoubt: boolean): void {
  const rows = store.all<LoggedRow>(
    `SELECT id, student_id AS studentId
     FROM (SELECT * FROM answers WHERE sitting_id = ? ORDER BY sequence DESC LIMIT ?) WHERE outcome = 'blank'`,
    sittingId,
    TIME_OUTS_BEFORE_ASKING,
  )
  setStruck(store, rows, isInDoubt)
}
