import type { Join } from '../../../../api/backups'
import { chooseAvatar } from '../../../../core/roster/avatars'
import { namesakesOf } from '../../../../core/roster/names'
import type { Student } from '../../../../core/roster/student'
import type { Report } from '../../progress'
import { requireRealClass } from '../../school/classes'
import { classIdsOf, setStatus } from '../../school/roster'
import { everyoneIn, getStudent, saveStudent, type EnrolmentStatus } from '../../school/students'
import type { Store } from '../../database/store'
import { ownersIn, settle } from './joins'
import { recordVerdict, survivorsIn } from './matches'

interface Enrolment {
  classId: string
  studentId: string
  status: EnrolmentStatus
  orderMs: number
  /** When a merge brought the record, or null if it was made on this PC. */
  arrivedMs: number | null
}

const ENROLMENTS = `
  SELECT class_id AS classId, student_id AS studentId, status, arrived_ms AS arrivedMs,
         coalesce(field_orders_json ->> 'status', edited_ms) AS orderMs
  FROM enrolments LEFT JOIN local_arrivals USING (student_id)`

/** Carries out the teacher's word on some pairs. Of two that are joined, the first gives its name and settings. */
export function joinRecords(store: Store, { classes, students }: Join, report: Report): void {
  store.transaction(() => {
    const enrolments = store.all<Enrolment>(ENROLMENTS)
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
    settle(store, report)
    settleLists(store, enrolments)
    for (const { classId, hers } of keptClasses) tellChildrenApart(store, classId, hers)
  })
}

/** Where a child was on a list under one record and off it under the other, decides which holds. */
function settleLists(store: Store, enrolments: Enrolment[]): void {
  const [classSurvivors, owners] = [survivorsIn(store, 'classes'), ownersIn(store)]
  const keyOf = ({ classId, studentId }: Enrolment) =>
    `${classSurvivors.get(classId) ?? classId} ${owners.get(studentId)}`
  for (const [key, rivals] of Map.groupBy(enrolments, keyOf)) {
    const [classId = '', studentId = ''] = key.split(' ')
    const listed = rivals.filter(({ status }) => status === 'listed')
    if (listed.length === 0 || listed.length === rivals.length) continue
    const leaving = rivals.find((one) => one.status !== 'listed' && isLeaving(one, listed, studentId))
    setStatus(store, classId, studentId, leaving?.status ?? 'listed')
  }
}

/** Tells a child who has left from a double that she only tidied away. */
function isLeaving(off: Enrolment, listed: Enrolment[], keptId: string): boolean {
  const sameRecord = listed.find(({ studentId }) => studentId === off.studentId)
  // One record, on both lists: it stays on the other, unless only an answers file put it there.
  if (sameRecord) return sameRecord.orderMs === 0
  const arrivals = [off, ...listed].flatMap(({ arrivedMs }) => arrivedMs ?? [])
  if (arrivals.length === 0) return false
  return off.studentId === keptId || off.orderMs < Math.max(...arrivals)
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
