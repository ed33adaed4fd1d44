import type { Comment } from '../../../api/printing'
import { nextOrder } from '../database/clock'
import { LISTED_IN_CLASS } from '../figures/history'
import type { Store } from '../database/store'
import { getStudent } from '../school/students'

export function commentsIn(store: Store, classId: string): Comment[] {
  return store.all<Comment>(
    `SELECT student_id AS studentId, text, written_ms AS editedMs FROM comments WHERE student_id IN (${LISTED_IN_CLASS})`,
    { classId },
  )
}

export function saveComment(store: Store, studentId: string, text: string): void {
  store.transaction(() => {
    const { id } = getStudent(store, studentId)
    store.run('REPLACE INTO comments VALUES (?, ?, ?, ?)', id, text, nextOrder(store), store.now())
  })
}
