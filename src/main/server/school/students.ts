import { Problem } from '../../../api/problem'
import type { FactKey, Operation } from '../../../core/facts/fact'
import { factsIn, factsWithDivisionsIn, type FactSet } from '../../../core/facts/fact-set'
import type { Avatar } from '../../../core/roster/avatars'
import type { Student } from '../../../core/roster/student'
import { removeErased } from './erasure'
import { listOrderOf } from './settings'
import { nextOrder } from '../database/clock'
import { editRow, FIRST_ORDER } from '../database/edit-order'
import type { Store } from '../database/store'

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

/** In the teacher's order of names. */
export function studentsOf(store: Store, classId: string, status: EnrolmentStatus = 'listed'): Student[] {
  return store
    .all<StudentRow>(
      `SELECT students.* FROM students JOIN enrolments ON student_id = id
       WHERE class_id = ? AND status = ? ORDER BY students.rowid`,
      classId,
      status,
    )
    .map(fromRow)
    .sort(listOrderOf(store))
}

/** Those on the list, and those who were removed and may be put back. */
export function everyoneIn(store: Store, classId: string): Student[] {
  return [...studentsOf(store, classId), ...studentsOf(store, classId, 'removed')]
}

export function saveStudent(store: Store, student: Student, firstOrder: number = FIRST_ORDER.typed): void {
  const { id, given, family, avatar, ownSet, quickMs, typing } = student
  const values = {
    given,
    family,
    avatar,
    own_set_json: ownSet && JSON.stringify(ownSet),
    quick_ms: quickMs,
    typing_json: typing && JSON.stringify(typing),
  }
  if (findStudent(store, id)) return editRow(store, 'students', { id }, values)
  store.run(
    `INSERT INTO students (id, given, family, avatar, own_set_json, quick_ms, typing_json, created_ms, edited_ms)
     VALUES (:id, :given, :family, :avatar, :own_set_json, :quick_ms, :typing_json, :createdMs, :firstOrder)`,
    { ...values, id, createdMs: nextOrder(store), firstOrder },
  )
}

export function setOfStudent(student: Student, classDeck: FactSet): FactSet {
  return student.ownSet ?? classDeck
}

export function factsOfStudent(student: Student, classDeck: FactSet, operation?: Operation): FactKey[] {
  return factsIn(setOfStudent(student, classDeck), operation)
}

/** All that the child may be asked outside a game: their multiplications, and their divisions if those are on. */
export function factsToAsk(student: Student, classDeck: FactSet): FactKey[] {
  return factsWithDivisionsIn(setOfStudent(student, classDeck))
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

/**
 * Removes the student with their answers and games: the records that are shown as this child here and now, and no
 * others. Only ids stay, so that no import or merge brings them back.
 */
export function eraseStudent(store: Store, studentId: string): void {
  store.transaction(() => {
    const { id } = getStudent(store, studentId)
    store.run('INSERT OR IGNORE INTO erased_students SELECT record_id FROM record_owners WHERE owner_id = ?', id)
    removeErased(store)
  })
}
