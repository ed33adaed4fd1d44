import { doubledBoardAnswers } from '../lessons/boards'
import { replacedSheetAnswers } from '../paper/marks'
import type { Store } from '../store'
import { setStruck, type LoggedRow } from './strikes'

/**
 * A merge, a join or an undo can leave one answer in the log twice: it was marked twice, or moved to two children.
 * This keeps the teacher's latest word on each. Call it inside their transaction.
 */
export function strikeDoubles(store: Store): void {
  for (const find of [movedTwice, replacedSheetAnswers, doubledBoardAnswers]) setStruck(store, find(store), true)
}

/** A row and all of its copies bear one stamp. Of those that corrections have put in place, the latest stays. */
function outranked(log: string, stamp: string): string {
  return `SELECT * FROM (
    SELECT log.*, row_number() OVER (
      PARTITION BY pc_id, sequence, log.time_ms, ${stamp} ORDER BY max(strikes.time_ms) DESC, max(correction_id), log.id
    ) AS place
    FROM strikes CROSS JOIN ${log} AS log ON log.id = row_id WHERE correction_id IS NOT NULL GROUP BY log.id
  ) WHERE place > 1`
}

function movedTwice(store: Store): LoggedRow[] {
  return store.all<LoggedRow>(
    `WITH doubles AS (${outranked('kept_answers', 'fact, outcome')})
     SELECT id, student_id AS studentId FROM doubles
     UNION ALL SELECT id, student_id FROM kept_sittings WHERE id IN (SELECT sitting_id FROM doubles)
     UNION ALL SELECT id, student_id FROM (${outranked('kept_claims', 'game_id')})`,
  )
}
