import type { Pair } from '../../../../core/backups/survivors'
import { nextOrder } from '../../database/clock'
import type { Store } from '../../database/store'
import { setStatus } from '../../school/roster'
import type { EnrolmentStatus } from '../../school/students'
import { ownersIn } from './joins'
import { survivorsIn } from './matches'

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

type ListNotes = Record<string, [before: EnrolmentStatus, orderMs: number]>

export const enrolmentsIn = (store: Store) => store.all<Enrolment>(ENROLMENTS)

/**
 * Where a child was on a list under one record and off it under the other, decides which holds. What that
 * does to a kept record is noted on its join, which was made after `sinceMs`.
 */
export function reconcileLists(store: Store, enrolments: Enrolment[], sinceMs: number): void {
  const [classSurvivors, owners] = [survivorsIn(store, 'classes'), ownersIn(store)]
  const keyOf = ({ classId, studentId }: Enrolment) =>
    `${classSurvivors.get(classId) ?? classId} ${owners.get(studentId)}`
  for (const [key, rivals] of Map.groupBy(enrolments, keyOf)) {
    const [classId = '', studentId = ''] = key.split(' ')
    const listed = rivals.filter(({ status }) => status === 'listed')
    if (listed.length === 0 || listed.length === rivals.length) continue
    const leaving = rivals.find((one) => one.status !== 'listed' && isLeaving(one, listed, studentId))
    const status = leaving?.status ?? 'listed'
    setStatus(store, classId, studentId, status)
    const own = rivals.find((one) => one.classId === classId && one.studentId === studentId)
    if (!own || own.status === status) continue
    const note: ListNotes = { [classId]: [own.status, nextOrder(store)] }
    store.run(
      'UPDATE matches SET lists_json = json_patch(lists_json, ?) WHERE kept_id = ? AND edited_ms > ?',
      JSON.stringify(note),
      studentId,
      sinceMs,
    )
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

/**
 * Call this before a join is undone, and the function that it gives afterwards. That takes back what the join did to
 * the kept record's place on a list, unless she has changed it since.
 */
export function listsRestorer(store: Store, ids: Pair): () => void {
  const join = store.get<{ keptId: string; json: string }>(
    'SELECT kept_id AS keptId, lists_json AS json FROM matches WHERE is_same AND one_id = ? AND other_id = ?',
    ...ids.toSorted(),
  )
  const notes: ListNotes = JSON.parse(join?.json ?? '{}')
  return () => {
    const own = store.all<Enrolment>(`${ENROLMENTS} WHERE student_id = ?`, join?.keptId ?? null)
    for (const { classId, studentId, orderMs } of own) {
      const note = notes[classId]
      if (note && orderMs < note[1]) setStatus(store, classId, studentId, note[0])
    }
  }
}
