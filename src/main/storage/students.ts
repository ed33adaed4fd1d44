import { Problem } from '../../api/problem'
import type { FactKey } from '../../core/facts/fact'
import { factsIn, type FactSet } from '../../core/facts/fact-set'
import type { Avatar } from '../../core/roster/avatars'
import { compareNames, fullName } from '../../core/roster/names'
import type { Student } from '../../core/roster/student'
import type { Store } from './store'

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

export function findStudent(store: Store, studentId: string): Student | undefined {
  const row = store.get<StudentRow>('SELECT * FROM students WHERE id = ?', studentId)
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
      ...[classId, status],
    )
    .map(fromRow)
    .sort((one, other) => compareNames(fullName(one), fullName(other)))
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

export function factsOfStudent(student: Student, classDeck: FactSet): FactKey[] {
  return factsIn(student.ownSet ?? classDeck)
}

export function isErased(store: Store, studentId: string): boolean {
  return store.get('SELECT 1 FROM erased_students WHERE id = ?', studentId) !== undefined
}

/** Removes the student with their answers and games. Only the id stays, so that no import brings them back. */
export function eraseStudent(store: Store, studentId: string): void {
  store.transaction(() => {
    getStudent(store, studentId)
    store.run('INSERT INTO erased_students VALUES (?)', studentId)
    store.run('DELETE FROM games WHERE instr(players_json, ?)', studentId)
    store.run('DELETE FROM students WHERE id = ?', studentId)
  })
}
