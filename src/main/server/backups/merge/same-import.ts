import { matchKey, namesakesOf } from '../../../../core/roster/names'
import type { Row } from '../../../../core/backups/fields'
import { connectedPairs, type Pair } from '../../../../core/backups/survivors'
import { IS_IMPORTED, isImportedFrom } from '../../school/erasure'
import { getStudent } from '../../school/students'
import type { Store } from '../../database/store'

interface Holder {
  studentId: string
  isImported: number
}

const HOLDER = `SELECT student_id AS studentId, ${IS_IMPORTED} AS isImported FROM answers WHERE id = ?`

/**
 * One answers file, imported on two PCs, gives the same answers to two records of each child. An answer can have only
 * one owner, so these are twins, whatever they are called by now. Call this before the other copy's answer is taken.
 * Gives the record that holds the answer here, if that is another.
 */
export function noteTwin(store: Store, answer: Row): string | undefined {
  const ours = store.get<Holder>(HOLDER, String(answer.id))
  if (!ours || ours.studentId === answer.student_id) return undefined
  const ids = [ours.studentId, String(answer.student_id)].sort() as [string, string]
  const isImported = ours.isImported || isImportedFrom(String(answer.pc_id))
  if (isImported || areUnjudgedNamesakes(store, ids)) store.run('INSERT OR IGNORE INTO twins VALUES (?, ?)', ...ids)
  return ours.studentId
}

/** An export that was edited, or made while two records were joined, can put a child's own answer under a classmate. */
function areUnjudgedNamesakes(store: Store, ids: Pair): boolean {
  const areNamesakes = namesakesOf(getStudent(store, ids[0]), [getStudent(store, ids[1])]).length > 0
  return (
    areNamesakes && !store.get(`SELECT 1 FROM matches WHERE kind = 'students' AND one_id = ? AND other_id = ?`, ...ids)
  )
}

/** Notes all that follows from the twins found, so that the same rows are kept in whatever order PCs meet. */
export function completeTwins(store: Store): void {
  const pairs = store.all<{ one_id: string; other_id: string }>('SELECT * FROM twins')
  for (const ids of connectedPairs(pairs.map(({ one_id, other_id }) => [one_id, other_id]))) {
    store.run('INSERT OR IGNORE INTO twins VALUES (?, ?)', ...ids)
  }

  // The classes in which twins began are one too, if they began under one name. Any word of hers outranks this.
  const classPairs = store.all<Record<'one' | 'other' | 'oneName' | 'otherName' | 'older', string>>(
    `SELECT DISTINCT one.id AS one, other.id AS other, one.original_name AS oneName, other.original_name AS otherName,
            iif((one.created_ms, one.id) < (other.created_ms, other.id), one.id, other.id) AS older
     FROM twins
     JOIN enrolments AS ones ON ones.student_id = one_id JOIN classes AS one ON one.id = ones.place
     JOIN enrolments AS others ON others.student_id = other_id JOIN classes AS other ON other.id = others.place
     WHERE one.id != other.id`,
  )
  for (const { one, other, oneName, otherName, older } of classPairs) {
    if (matchKey(oneName) !== matchKey(otherName)) continue
    store.run(`INSERT OR IGNORE INTO matches VALUES ('classes', ?, ?, 1, ?, 0, 0, '{}')`, ...[one, other].sort(), older)
  }
}
