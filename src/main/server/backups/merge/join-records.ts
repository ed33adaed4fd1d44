import type { Join } from '../../../../api/backups'
import { chooseAvatar } from '../../../../core/roster/avatars'
import { namesakesOf } from '../../../../core/roster/names'
import type { Student } from '../../../../core/roster/student'
import type { Report } from '../../progress'
import { requireRealClass } from '../../school/classes'
import { classIdsOf } from '../../school/roster'
import { everyoneIn, getStudent, saveStudent } from '../../school/students'
import { nextOrder } from '../../database/clock'
import type { Store } from '../../database/store'
import { enrolmentsIn, reconcileLists } from './joined-lists'
import { applyJoinsAndErasures } from './joins'
import { recordVerdict } from './matches'

/** Carries out the teacher's word on some pairs. Of two that are joined, the first gives its name and settings. */
export function joinRecords(store: Store, { classes, students }: Join, report: Report): void {
  store.transaction(() => {
    const enrolments = enrolmentsIn(store)
    const sinceMs = nextOrder(store)
    const keptClasses = classes.flatMap(({ ids, isSame }) => {
      for (const id of ids) requireRealClass(store, id)
      recordVerdict(store, 'classes', ids, isSame)
      return isSame ? [{ classId: ids[0], hers: everyoneIn(store, ids[0]) }] : []
    })
    for (const { ids, isSame } of students) {
      const [kept, other] = [getStudent(store, ids[0]).id, getStudent(store, ids[1]).id]
      if (kept === other) continue
      for (const classId of [kept, other].flatMap((id) => classIdsOf(store, id))) requireRealClass(store, classId)
      recordVerdict(store, 'students', [kept, other], isSame)
      // Undoing the import that brought the double must not take the child off the list.
      if (isSame) store.run('DELETE FROM local_list_additions WHERE student_id IN (?, ?)', kept, other)
    }
    applyJoinsAndErasures(store, report)
    reconcileLists(store, enrolments, sinceMs)
    for (const { classId, hers } of keptClasses) tellChildrenApart(store, classId, hers)
  })
}

/** Both PCs handed out the same pictures, and a child finds their place by its picture. The kept class's stay. */
function tellChildrenApart(store: Store, classId: string, hers: Student[]): void {
  const herIds = new Set(hers.map(({ id }) => getStudent(store, id).id))
  const children = everyoneIn(store, classId)
  const avatarsOf = (some: Student[]) => some.map(({ avatar }) => avatar)
  const taken = new Set(avatarsOf(children.filter(({ id }) => herIds.has(id))))
  for (const child of children.filter(({ id }) => !herIds.has(id))) {
    if (taken.has(child.avatar)) {
      child.avatar = chooseAvatar(avatarsOf(children), avatarsOf(namesakesOf(child, children)))
      saveStudent(store, child)
    }
    taken.add(child.avatar)
  }
}
