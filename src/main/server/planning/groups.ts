import type { ChildSettings, SavedGroup } from '../../../api/planning'
import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { CHILD_COMFORTS } from '../../../core/comfort'
import { compareNames, matchKey } from '../../../core/roster/names'
import type { Student } from '../../../core/roster/student'
import { nextOrder } from '../database/clock'
import { editRow, findRow } from '../database/edit-order'
import type { Store } from '../database/store'
import { getClass } from '../school/classes'
import { setComfort } from '../school/comforts'
import { editStudent } from '../school/roster'
import { studentsOf } from '../school/students'

export function adultsOf(store: Store, classId: string): number {
  return store.get<{ adults: number }>('SELECT adults FROM class_adults WHERE class_id = ?', classId)?.adults ?? 1
}

export function setAdults(store: Store, { classId, adults }: Input<'groups.setAdults'>): void {
  store.transaction(() => {
    getClass(store, classId)
    store.run('REPLACE INTO class_adults VALUES (?, ?, ?)', classId, adults, nextOrder(store))
  })
}

function memberIdsOf(store: Store, groupId: string): string[] {
  return store
    .all<{ id: string }>('SELECT student_id AS id FROM group_members WHERE group_id = ? AND is_member', groupId)
    .map(({ id }) => id)
}

/** In name order. A child who has left the class is not shown, and has their place again if they come back. */
export function savedGroupsOf(store: Store, classId: string): SavedGroup[] {
  const listedIds = studentsOf(store, classId).map(({ id }) => id)
  return store
    .all<{ id: string; name: string }>(
      'SELECT id, name FROM saved_groups WHERE class_id = ? AND NOT is_removed ORDER BY id',
      classId,
    )
    .map((group) => {
      const memberIds = memberIdsOf(store, group.id)
      return { ...group, studentIds: listedIds.filter((id) => memberIds.includes(id)) }
    })
    .sort((one, other) => compareNames(one.name, other.name))
}

export function requireListed(store: Store, classId: string, studentIds: readonly string[]): Student[] {
  const children = studentsOf(store, classId).filter(({ id }) => studentIds.includes(id))
  if (children.length !== new Set(studentIds).size) throw new Problem('noSuchStudent')
  return children
}

/** Makes the group, or edits it. Only what changes is stamped, so edits to one group on two PCs both stand. */
export function saveGroup(store: Store, { classId, groupId, name, studentIds }: Input<'groups.save'>): void {
  store.transaction(() => {
    getClass(store, classId)
    requireListed(store, classId, studentIds)
    const row = findRow(store, 'saved_groups', { id: groupId })
    if (row && row.class_id !== classId) throw new Problem('noSuchGroup')
    // A merge can bring two of one name, and each must stay editable.
    const isTaken = (other: SavedGroup) => other.id !== groupId && matchKey(other.name) === matchKey(name)
    if (row?.name !== name && savedGroupsOf(store, classId).some(isTaken)) throw new Problem('groupNameTaken', { name })

    if (row) editRow(store, 'saved_groups', { id: groupId }, { name })
    else store.run(`INSERT INTO saved_groups VALUES (?, ?, ?, 0, ?, '{}')`, groupId, classId, name, nextOrder(store))
    const before = memberIdsOf(store, groupId)
    for (const { id } of studentsOf(store, classId)) {
      const isMember = studentIds.includes(id)
      if (isMember === before.includes(id)) continue
      store.run('REPLACE INTO group_members VALUES (?, ?, ?, ?)', groupId, id, Number(isMember), nextOrder(store))
    }
  })
}

export function setGroupRemoved(store: Store, { classId, groupId, isRemoved }: Input<'groups.setRemoved'>): void {
  if (!findRow(store, 'saved_groups', { id: groupId, class_id: classId })) throw new Problem('noSuchGroup')
  editRow(store, 'saved_groups', { id: groupId }, { is_removed: Number(isRemoved) })
}

/** All of them change, or none. */
export function giveSettings(store: Store, children: readonly ChildSettings[]): void {
  store.transaction(() => {
    for (const { studentId, comforts = {}, ownSet, quickMs } of children) {
      editStudent(store, studentId, {
        ...(ownSet !== undefined && { ownSet }),
        ...(quickMs !== undefined && { quickMs }),
      })
      for (const name of CHILD_COMFORTS) {
        const isOn = comforts[name]
        if (isOn !== undefined) setComfort(store, { studentId, name, isOn })
      }
    }
  })
}
