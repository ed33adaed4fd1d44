import { randomUUID } from 'node:crypto'
import type { Correction } from '../../../api/desk'
import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { LISTED_IN_CLASS, OCCASION } from '../figures/history'
import { getClass } from '../school/classes'
import { factsToAsk, getStudent, studentsOf } from '../school/students'
import type { Store } from '../database/store'
import { copyFor } from './copies'
import { keepStandingRows } from './doubles'
import { addCorrection, type LoggedRow, type Strikes } from './strikes'
import { slotOf, worksIn, type Log, type Ruling, type Work } from './works'

/** A row of one child's part in a game or a sitting. */
interface PartRow extends LoggedRow {
  log: Log
  originId: string | null
  workId: string
}

/**
 * Strikes out a child's part in a game or a sitting, and gives a copy of it to the right child, if there is one. If that
 * child has a part in it too, the two sat under each other's names, and are swapped.
 */
export function correct(
  store: Store,
  { classId, occasionId, studentId, toStudentId }: Input<'record.correct'>,
): string {
  const correctionId = randomUUID()
  store.transaction(() => {
    const listed = studentsOf(store, classId).map(({ id }) => id)
    if (![studentId, toStudentId ?? studentId].every((id) => listed.includes(id))) throw new Problem('noSuchStudent')
    const whole = partOf(store, occasionId, studentId)
    if (whole.length === 0 || toStudentId === studentId) throw new Problem('nothingToCorrect')
    if (toStudentId === null) return carryOut(store, { struck: whole, kept: [] }, correctionId)

    const other = partOf(store, occasionId, toStudentId)
    // A game may go on under the wrong name after a correction. What that put right is then not swapped back.
    const rest = whole.filter((row) => !cameFrom(store, row, toStudentId))
    const [part, theirs] =
      rest.length > 0 ? [rest, other.filter((row) => !cameFrom(store, row, studentId))] : [whole, other]
    const copies = [...copy(store, classId, part, toStudentId), ...copy(store, classId, theirs, studentId)]
    carryOut(store, { struck: [...part, ...theirs], kept: copies }, correctionId)
  })
  return correctionId
}

export function undoCorrection(store: Store, correctionId: string): void {
  store.transaction(() => {
    if (!isInForce(store, correctionId)) throw new Problem('cannotUndo')
    const rowsThatWere = (isStruck: number) =>
      store.all<LoggedRow>(
        'SELECT row_id AS id, student_id AS studentId FROM strikes WHERE correction_id = ? AND is_struck = ?',
        correctionId,
        isStruck,
      )
    carryOut(store, { struck: rowsThatWere(0), kept: rowsThatWere(1) }, correctionId)
  })
}

function carryOut(store: Store, strikes: Strikes, correctionId: string): void {
  addCorrection(store, strikes, correctionId)
  // A sheet or a board may have been marked again, here or on another PC.
  keepStandingRows(
    store,
    rulingsOf(store, correctionId).map(({ workId }) => workId),
  )
}

function rulingsOf(store: Store, correctionId: string): Pick<Ruling, 'workId' | 'rowId' | 'orderMs'>[] {
  return store.all(
    'SELECT work_id AS workId, row_id AS rowId, order_ms AS orderMs FROM rulings WHERE correction_id = ?',
    correctionId,
  )
}

function findWork(store: Store, workId: string): Work | undefined {
  return worksIn(store, slotOf(workId)).find(({ id }) => id === workId)
}

/**
 * A correction can be undone while all of its works are where it put them. One that was undone has ruled twice, and one
 * whose works were moved on again must wait for that to be undone first.
 */
function isInForce(store: Store, correctionId: string): boolean {
  const rulings = rulingsOf(store, correctionId)
  return (
    new Set(rulings.map(({ orderMs }) => orderMs)).size === 1 &&
    rulings.every(({ workId, rowId }) => {
      const work = findWork(store, workId)
      const last = work?.rulings.at(-1)
      const childOf = (id: string | null) => id && work?.rows.find((row) => row.id === id)?.studentId
      return last?.correctionId && childOf(last.rowId) === childOf(rowId)
    })
  )
}

/** Those that can be undone, the latest first. */
export function correctionsIn(store: Store, classId: string): Correction[] {
  const ofRow = (column: string) => `coalesce((SELECT ${column} FROM all_answers WHERE id = row_id),
    (SELECT ${column === 'activity' ? `'dice'` : column} FROM all_claims WHERE id = row_id))`
  return store
    .all<Omit<Correction, 'fromIds' | 'toIds'> & { froms: string; tos: string }>(
      `SELECT correction_id AS id, min(time_ms) AS timeMs, min(${ofRow('activity')}) AS activity,
              min(${ofRow('day')}) AS day, count(${ofRow('id')}) FILTER (WHERE is_struck) AS rowCount,
              json_group_array(DISTINCT owner_id) FILTER (WHERE is_struck) AS froms,
              json_group_array(DISTINCT owner_id) FILTER (WHERE NOT is_struck) AS tos
       FROM strikes JOIN record_owners ON record_id = student_id WHERE correction_id IS NOT NULL GROUP BY correction_id
       HAVING rowCount > 0 AND max(owner_id IN (${LISTED_IN_CLASS})) ORDER BY min(order_ms) DESC`,
      { classId },
    )
    .filter(({ id }) => isInForce(store, id))
    .map(({ froms, tos, ...correction }) => ({ ...correction, fromIds: JSON.parse(froms), toIds: JSON.parse(tos) }))
}

function partOf(store: Store, occasionId: string, studentId: string): PartRow[] {
  const rowsIn = (log: Log, view: string, occasion: string, work = 'origin_id') =>
    `SELECT '${log}' AS log, id, student_id AS studentId, origin_id AS originId, coalesce(${work}, id) AS workId
     FROM ${view} WHERE student_id = :studentId AND ${occasion} = :occasionId`
  return store.all<PartRow>(
    `${rowsIn('answers', 'kept_answers', OCCASION, 'work_id')}
     UNION ALL ${rowsIn('dice_claims', 'kept_claims', 'game_id')} UNION ALL ${rowsIn('sittings', 'kept_sittings', 'id')}`,
    { occasionId, studentId },
  )
}

/** Whether a row is a copy of one that the child had. */
function cameFrom(store: Store, { originId, workId }: PartRow, studentId: string): boolean {
  const rows = originId === null ? [] : (findWork(store, workId)?.rows ?? [])
  return rows.some((row) => row.originId === originId && row.studentId === studentId)
}

function copy(store: Store, classId: string, part: PartRow[], studentId: string): LoggedRow[] {
  const set = factsToAsk(getStudent(store, studentId), getClass(store, classId).deck)
  return part.map(({ log, id }) => ({ id: copyFor(store, log, id, studentId, set), studentId }))
}
