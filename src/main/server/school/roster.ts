import { randomUUID } from 'node:crypto'
import { Problem } from '../../../api/problem'
import type { SchoolClass } from '../../../api/records'
import { DEFAULT_QUICK_MS } from '../../../core/learning/speed'
import { chooseAvatar, type Avatar } from '../../../core/roster/avatars'
import { plainKey } from '../../../core/roster/plain-name'
import { fullName, matchKey, namesakesOf, type Name } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import { editClass, listClasses, requireRealClass } from './classes'
import { nextOrder } from '../database/clock'
import { editRow, findRow, FIRST_ORDER } from '../database/edit-order'
import type { Store } from '../database/store'
import { rememberName } from './other-names'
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
export function enrol(
  store: Store,
  classId: string,
  newcomers: readonly Newcomer[],
  firstOrder: number = FIRST_ORDER.typed,
): Student[] {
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
      const stored = findStudent(store, id)
      const known = { ...stored, ...newcomer }
      const { given, family, ownSet = null, quickMs = DEFAULT_QUICK_MS, typing = null } = known
      const student = {
        id: stored?.id ?? id,
        given,
        family,
        ownSet,
        quickMs,
        typing,
        avatar: chooseAvatar(avatars, namesakes(known), known.avatar),
      }
      saveStudent(store, student, firstOrder)
      putOnList(store, classId, student.id, stored ? nextOrder(store) : firstOrder)
      note(student)
      return student
    })
  })
}

export function editStudent(store: Store, studentId: string, changes: Partial<Omit<Student, 'id'>>): void {
  store.transaction(() => {
    const before = getStudent(store, studentId)
    const student = { ...before, ...changes }
    const classmates = classIdsOf(store, student.id).flatMap((classId) => everyoneIn(store, classId))
    if (namesakesOf(student, classmates).some(({ id, avatar }) => id !== student.id && avatar === student.avatar)) {
      throw new Problem('avatarTaken')
    }
    saveStudent(store, student)
    if (plainKey(before) !== plainKey(student)) rememberName(store, student.id, before, 'former')
  })
}

export function moveStudent(store: Store, studentId: string, fromClassId: string, toClassId: string): void {
  store.transaction(() => {
    requireRealClass(store, fromClassId)
    requireRealClass(store, toClassId)
    requireEnrolment(store, fromClassId, studentId)
    if (fromClassId === toClassId) return setStatus(store, toClassId, studentId, 'listed')
    const [from, to] = [fromClassId, toClassId].map((id) => findRow(store, 'enrolments', keyOf(id, studentId)))
    setStatus(store, fromClassId, studentId, 'moved')
    enrol(store, toClassId, [getStudent(store, studentId)])
    if (to?.status === 'listed') return
    const arrival = { place: from?.place ?? fromClassId, moved_in_ms: nextOrder(store) }
    editRow(store, 'enrolments', keyOf(toClassId, studentId), arrival)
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
      `SELECT class_id FROM enrolments WHERE student_id = ? AND status != 'moved' ORDER BY status, edited_ms, class_id`,
      studentId,
    )
    .map(({ class_id }) => class_id)
}

const keyOf = (classId: string, studentId: string) => ({ class_id: classId, student_id: studentId })

export function setStatus(store: Store, classId: string, studentId: string, status: EnrolmentStatus): void {
  editRow(store, 'enrolments', keyOf(classId, studentId), { status })
}

function putOnList(store: Store, classId: string, studentId: string, orderMs: number): void {
  const key = keyOf(classId, studentId)
  const before = findRow(store, 'enrolments', key)
  // The place that the child had here went with them, so this is another.
  if (before?.status === 'moved') editRow(store, 'enrolments', key, { status: 'listed', place: randomUUID() })
  else if (before) setStatus(store, classId, studentId, 'listed')
  else {
    store.run(
      `INSERT INTO enrolments (class_id, student_id, status, place, edited_ms)
       VALUES (:class_id, :student_id, 'listed', :class_id, :orderMs)`,
      { ...key, orderMs },
    )
  }
}

function requireEnrolment(store: Store, classId: string, studentId: string): void {
  if (!classIdsOf(store, studentId).includes(classId)) throw new Problem('noSuchStudent')
}
