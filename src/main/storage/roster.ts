import { randomUUID } from 'node:crypto'
import { Problem } from '../../api/problem'
import type { SchoolClass } from '../../api/records'
import { DEFAULT_QUICK_MS } from '../../core/learning/speed'
import { chooseAvatar } from '../../core/roster/avatars'
import { namesakesOf, type Name } from '../../core/roster/names'
import type { Student } from '../../core/roster/student'
import { getClass, listClasses } from './classes'
import type { Store } from './store'
import { everyoneIn, getStudent, saveStudent, studentsOf, type EnrolmentStatus } from './students'

/** An avatar that they bring is kept if the class has it free. */
export type Newcomer = Name & Partial<Student>

export function listRosters(store: Store): SchoolClass[] {
  return listClasses(store).map((details) => ({
    ...details,
    students: studentsOf(store, details.id),
    removedStudents: studentsOf(store, details.id, 'removed'),
  }))
}

/** Puts children on a class's list, each with an avatar that tells them from the rest. */
export function enrol(store: Store, classId: string, newcomers: readonly Newcomer[]): Student[] {
  return store.transaction(() => {
    const classmates = everyoneIn(store, classId)
    return newcomers.map(({ id = randomUUID(), given, family, avatar: preferred, ...settings }) => {
      const avatarsOf = (students: Student[]) => students.map(({ avatar }) => avatar)
      const avatar = chooseAvatar(
        avatarsOf(classmates),
        avatarsOf(namesakesOf({ given, family }, classmates)),
        preferred,
      )
      const student = { ownSet: null, quickMs: DEFAULT_QUICK_MS, typing: null, ...settings, id, given, family, avatar }
      saveStudent(store, student)
      setStatus(store, classId, id, 'listed')
      classmates.push(student)
      return student
    })
  })
}

export function addStudents(store: Store, classId: string, names: readonly Name[]): void {
  requireRealClass(store, classId)
  enrol(store, classId, names)
}

export function editStudent(store: Store, studentId: string, changes: Partial<Omit<Student, 'id'>>): void {
  store.transaction(() => {
    const student = { ...getStudent(store, studentId), ...changes }
    const classmates = classIdsOf(store, studentId).flatMap((classId) => everyoneIn(store, classId))
    if (namesakesOf(student, classmates).some(({ id, avatar }) => id !== studentId && avatar === student.avatar)) {
      throw new Problem('avatarTaken')
    }
    saveStudent(store, student)
  })
}

export function moveStudent(store: Store, studentId: string, fromClassId: string, toClassId: string): void {
  store.transaction(() => {
    requireRealClass(store, fromClassId)
    requireRealClass(store, toClassId)
    requireEnrolment(store, fromClassId, studentId)
    setStatus(store, fromClassId, studentId, 'moved')
    enrol(store, toClassId, [getStudent(store, studentId)])
  })
}

export function setRemoved(store: Store, classId: string, studentId: string, isRemoved: boolean): void {
  store.transaction(() => {
    requireEnrolment(store, classId, studentId)
    setStatus(store, classId, studentId, isRemoved ? 'removed' : 'listed')
  })
}

/** The classes that the student is on the list of, then those that they were removed from. */
export function classIdsOf(store: Store, studentId: string): string[] {
  return store
    .all<{ class_id: string }>(
      `SELECT class_id FROM enrolments WHERE student_id = ? AND status != 'moved' ORDER BY status, edited_ms`,
      studentId,
    )
    .map(({ class_id }) => class_id)
}

function setStatus(store: Store, classId: string, studentId: string, status: EnrolmentStatus): void {
  store.run('REPLACE INTO enrolments VALUES (?, ?, ?, ?)', classId, studentId, status, store.now())
}

function requireEnrolment(store: Store, classId: string, studentId: string): void {
  if (!classIdsOf(store, studentId).includes(classId)) throw new Problem('noSuchStudent')
}

/** Removing the sample class erases its children, so no real child may ever be among them. */
function requireRealClass(store: Store, classId: string): void {
  if (getClass(store, classId).isSample) throw new Problem('sampleIsSeparate')
}
