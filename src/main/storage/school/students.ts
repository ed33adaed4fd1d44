import { Problem } from '../../../api/problem'
import type { FactKey } from '../../../core/facts/fact'
import { factsIn, type FactSet } from '../../../core/facts/fact-set'
import type { Avatar } from '../../../core/roster/avatars'
import { byFullName } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import type { Store } from '../store'

/** `moved` marks a class that the student has left for another. */
export type EnrolmentStatus = 'listed' | 'removed' | 'moved'

interface StudentRow {
  id: string
  given: string
  family: string
  avatar: Avatar
  own_set_json: string | null
  quick_ms: number | null
  typing_json: string | null
}

function fromRow({ id, given, family, avatar, own_set_json, quick_ms, typing_json }: StudentRow): Student {
  const [ownSet, typing] = [own_set_json, typing_json].map((json) => json && JSON.parse(json))
  return { id, given, family, avatar, ownSet, quickMs: quick_ms, typing }
}

/** The id of a record that was joined to another finds the child under the id that survived. */
export function findStudent(store: Store, studentId: string): Student | undefined {
  const row = store.get<StudentRow>(
    'SELECT students.* FROM record_owners JOIN students ON id = owner_id WHERE record_id = ?',
    studentId,
  )
  return row && fromRow(row)
}

export function getStudent(store: Store, studentId: string): Student {
  const student = findStudent(store, studentId)
  if (!student) throw new Problem('noSuchStudent')
  return student
}

/** In name order. */
export function studentsOf(store: Store, classId: string, status: EnrolmentStatus = 'listed'): Student[] {
  return store
    .all<StudentRow>(
      `SELECT students.* FROM students JOIN enrolments ON student_id = id
       WHERE class_id = ? AND status = ? ORDER BY students.rowid`,
      classId,
      status,
    )
    .map(fromRow)
    .sort(byFullName)
}

/** Those on the list, and those who were removed and may be put back. */
export function everyoneIn(store: Store, classId: string): Student[] {
  return [...studentsOf(store, classId), ...studentsOf(store, classId, 'removed')]
}

export function saveStudent(store: Store, { ownSet, typing, ...student }: Student): void {
  store.run(
    `INSERT INTO students (id, given, family, avatar, own_set_json, quick_ms, typing_json, edited_ms)
     VALUES (:id, :given, :family, :avatar, :ownSet, :quickMs, :typing, :now)
     ON CONFLICT DO UPDATE SET given = :given, family = :family, avatar = :avatar, own_set_json = :ownSet,
                               quick_ms = :quickMs, typing_json = :typing, edited_ms = :now`,
    {
      ...student,
      ownSet: ownSet && JSON.stringify(ownSet),
      typing: typing && JSON.stringify(typing),
      now: store.now(),
    },
  )
}

export function setOfStudent(student: Student, classDeck: FactSet): FactSet {
  return student.ownSet ?? classDeck
}

export function factsOfStudent(student: Student, classDeck: FactSet): FactKey[] {
  return factsIn(setOfStudent(student, classDeck))
}

export function erasedIdsOf(store: Store): string[] {
  return store.all<{ id: string }>('SELECT id FROM erased_students').map(({ id }) => id)
}

export function noteErased(store: Store, ids: Iterable<string>): void {
  for (const id of ids) store.run('INSERT OR IGNORE INTO erased_students VALUES (?)', id)
}

export function isErased(store: Store, studentId: string): boolean {
  return store.get('SELECT 1 FROM erased_students WHERE id = ?', studentId) !== undefined
}

/** Removes the student with their answers and games. Only the id stays, so that no import or merge brings them back. */
export function eraseStudent(store: Store, studentId: string): void {
  store.transaction(() => {
    const { id } = getStudent(store, studentId)
    store.run('INSERT OR IGNORE INTO erased_students SELECT record_id FROM record_owners WHERE owner_id = ?', id)
    removeErased(store)
  })
}

export const IN_SAMPLE = 'SELECT student_id FROM enrolments JOIN classes ON class_id = classes.id WHERE is_sample'

/** These work on a database of any version. */
export const REMOVE_ERASED = `
  DELETE FROM games WHERE EXISTS (
    SELECT 1 FROM students JOIN erased_students USING (id) WHERE instr(players_json, students.id)
  );
  DELETE FROM students WHERE id IN (SELECT id FROM erased_students)`

/** Removes every student whose id is among the erased, and counts the real children. Call it inside a transaction. */
export function removeErased(store: Store): number {
  const before = realChildrenIn(store)
  store.run(
    `INSERT OR IGNORE INTO local_fresh_erasures SELECT id FROM students JOIN erased_students USING (id)
     WHERE id NOT IN (${IN_SAMPLE})`,
  )
  store.db.exec(REMOVE_ERASED)
  return before - realChildrenIn(store)
}

function realChildrenIn(store: Store): number {
  return store.all(`SELECT 1 FROM record_owners WHERE record_id = owner_id AND record_id NOT IN (${IN_SAMPLE})`).length
}
