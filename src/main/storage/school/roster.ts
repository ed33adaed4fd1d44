import { randomUUID } from 'node:crypto'
import { Problem } from '../../../api/problem'
import type { SchoolClass } from '../../../api/records'
import { DEFAULT_QUICK_MS } from '../../../core/learning/speed'
import { chooseAvatar, type Avatar } from '../../../core/roster/avatars'
import { fullName, matchKey, namesakesOf, type Name } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import { editClass, listClasses, requireRealClass } from './classes'
import type { Store } from '../store'
import { everyoneIn, findStudent, getStudent, saveStudent, studentsOf, type EnrolmentStatus } from './students'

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
    const avatars: Avatar[] = []
    const avatarsByName = new Map<string, Avatar[]>()
    const namesakes = (name: Name) => avatarsByName.get(matchKey(fullName(name))) ?? []
    function note(student: Student) {
      avatars.push(student.avatar)
      avatarsByName.set(matchKey(fullName(student)), [...new Set([...namesakes(student), student.avatar])])
    }
    everyoneIn(store, classId).forEach(note)

    return newcomers.map(({ id = randomUUID(), ...newcomer }) => {
      // A child who joins a second class keeps their picture, if they can.
      const known = { ...findStudent(store, id), ...newcomer }
      const { given, family, ownSet = null, quickMs = DEFAULT_QUICK_MS, typing = null } = known
      const student = {
        id,
        given,
        family,
        ownSet,
        quickMs,
        typing,
        avatar: chooseAvatar(avatars, namesakes(known), known.avatar),
      }
      saveStudent(store, student)
      setStatus(store, classId, id, 'listed')
      note(student)
      return student
    })
  })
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
    // Should the two classes be joined, on any PC, the arrival must outrank the leaving.
    store.run(
      `UPDATE enrolments SET edited_ms = (SELECT max(edited_ms) + 1 FROM enrolments WHERE student_id = :studentId)
       WHERE class_id = :toClassId AND student_id = :studentId`,
      { studentId, toClassId },
    )
  })
}

export function setRemoved(store: Store, classId: string, studentId: string, isRemoved: boolean): void {
  store.transaction(() => {
    requireEnrolment(store, classId, studentId)
    setStatus(store, classId, studentId, isRemoved ? 'removed' : 'listed')
  })
}

/** The class goes on under its new name with its deck and its history. Those who leave are taken off its list. */
export function moveUp(store: Store, classId: string, name: string, leaverIds: readonly string[]): void {
  store.transaction(() => {
    requireRealClass(store, classId)
    editClass(store, classId, { name })
    for (const studentId of leaverIds) setRemoved(store, classId, studentId, true)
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

export function setStatus(store: Store, classId: string, studentId: string, status: EnrolmentStatus): void {
  store.run('REPLACE INTO enrolments VALUES (?, ?, ?, ?)', classId, studentId, status, store.now())
}

function requireEnrolment(store: Store, classId: string, studentId: string): void {
  if (!classIdsOf(store, studentId).includes(classId)) throw new Problem('noSuchStudent')
}
