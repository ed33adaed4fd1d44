import type { SchoolClass } from '../../../api/records'
import type { Comforts } from '../../../core/comfort'
import { byFullName } from '../../../core/roster/names'
import { nameplateOf, withoutFamilyNames, type Student } from '../../../core/roster/student'
import type { RoomScreen } from '../caller'
import type { Store } from '../database/store'
import { absentToday } from '../lessons/lessons'
import { getClass } from '../school/classes'
import { readComforts } from '../school/comforts'
import { studentsOf } from '../school/students'

/** The class as the room may see it: no family name beyond a namesake's initial, and none of a child's settings. */
export function childrenPresent(store: Store, classId: string): Student[] {
  const absentIds = absentToday(store, classId)
  // Children look for their given name, whatever the order of the teacher's lists.
  const present = studentsOf(store, classId)
    .filter(({ id }) => !absentIds.includes(id))
    .sort(byFullName)
  return withoutFamilyNames(present).map((one) => ({ ...nameplateOf(one), ownSet: null, quickMs: null, typing: null }))
}

export function classForScreen(store: Store, { classId }: RoomScreen): SchoolClass {
  const { id, name, deck, learning, isArchived, isSample } = getClass(store, classId)
  return { id, name, deck, learning, isArchived, isSample, students: childrenPresent(store, id), removedStudents: [] }
}

/** Those of its own children alone. The teacher's PC has a screen of its own to suit. */
export function comfortsForScreen(store: Store, { studentIds }: RoomScreen): Comforts {
  const { students } = readComforts(store)
  return { pc: [], students: Object.fromEntries(studentIds.map((id) => [id, students[id] ?? []])) }
}
