import { addRulings } from './strikes'
import type { Store } from '../database/store'

export type Log = 'answers' | 'dice_claims' | 'sittings'

/** One row of a work: of one of its markings, as first written or as copied for another child. */
export interface WorkRow {
  log: Log
  id: string
  workId: string
  originId: string
  markingId: string
  markedMs: number
  recordId: string
  /** The child whose record that is. */
  studentId: string
  assisted: number
  isStruck: number
  /** Struck out by neither a correction nor a ruling, and so for good. */
  isGone: number
}

export interface Ruling {
  workId: string
  rowId: string | null
  correctionId: string | null
  orderMs: number
}

/** What a correction moves as one: a sheet, a board or a turn with all its markings, or one answer, claim or sitting. */
export interface Work {
  id: string
  rows: WorkRow[]
  /** Oldest first. */
  rulings: Ruling[]
  /** A row of its latest marking. */
  latest: WorkRow | undefined
  /** A row under the child whose work it is, unless that child has been erased. */
  holder: WorkRow | undefined
  /** The teacher's last word on it was to strike it out, or to take its marks back. */
  isOut: boolean
}

/** A slot is a sheet, a Show me question or a turn, in which each child has one work. Any other work is its own slot. */
export const slotOf = (workId: string) => workId.replace(/\/.*/, '')

const inSlot = (column: string) => `${column} BETWEEN :slotId AND :slotId || '0'`

/** A marking from format 9 has no order of its own. */
const MARKED_MS = `coalesce(order_ms, (SELECT marked_ms FROM paper_markings WHERE id = sitting_id),
  (SELECT edited_ms FROM lesson_boards WHERE question_id = :slotId AND answer_id = coalesce(origin_id, answers.id)), 0)`

const unmarked = (log: Log) =>
  `SELECT '${log}', id, student_id, :slotId, :slotId, :slotId, 0, 0 FROM ${log} WHERE id = :slotId OR origin_id = :slotId`

const ROWS = `
  WITH found (log, id, recordId, workId, originId, markingId, markedMs, assisted) AS (
    SELECT 'answers', id, student_id, iif(id = :slotId, id, work_id), coalesce(origin_id, id),
           coalesce(iif(activity = 'paper', sitting_id, NULL), origin_id, id), ${MARKED_MS}, assisted
    FROM answers WHERE id = :slotId OR ${inSlot('work_id')}
    UNION ALL ${unmarked('dice_claims')} UNION ALL ${unmarked('sittings')}
  )
  SELECT found.*, owner_id AS studentId, EXISTS (SELECT 1 FROM struck_rows WHERE row_id = id) AS isStruck,
         EXISTS (SELECT 1 FROM struck_rows WHERE row_id = id AND correction_id IS NULL AND NOT is_derived) AS isGone
  FROM found CROSS JOIN record_owners ON record_id = recordId ORDER BY markedMs, markingId, id = originId, id`

export function worksIn(store: Store, slotId: string): Work[] {
  const rows = Map.groupBy(store.all<WorkRow>(ROWS, { slotId }), ({ workId }) => workId)
  const rulings = Map.groupBy(
    store.all<Ruling>(
      `SELECT work_id AS workId, row_id AS rowId, correction_id AS correctionId, order_ms AS orderMs FROM rulings
       WHERE ${inSlot('work_id')} ORDER BY order_ms, correction_id, id`,
      { slotId },
    ),
    ({ workId }) => workId,
  )
  const ids = new Set([...rows.keys(), ...rulings.keys()])
  return [...ids].map((id) => workOf(id, rows.get(id) ?? [], rulings.get(id) ?? []))
}

/** Whose it is and how it is marked are two questions, and on each the teacher's last word holds, on whichever PC. */
function workOf(id: string, rows: WorkRow[], rulings: Ruling[]): Work {
  const [latest, lastRuling] = [rows.at(-1), rulings.at(-1)]
  const heldId = rulings.findLast(({ rowId }) => rowId !== null)?.rowId
  const holder = heldId ? rows.find((row) => row.id === heldId) : latest
  // Only a sheet, a board or a turn can be marked after a ruling. Any other row came first, whatever its order says.
  const wasMarkedSince = slotOf(id) !== id && (latest?.markedMs ?? 0) > (lastRuling?.orderMs ?? 0)
  return { id, rows, rulings, latest, holder, isOut: lastRuling?.rowId === null && !wasMarkedSince }
}

/**
 * The work that marking a child in a slot is about: the one that they have, or else a new one. Its id is the same on
 * every PC, so that two markings of one paper are one work.
 */
export function workToMark(store: Store, slotId: string, studentId: string): string {
  const works = worksIn(store, slotId)
  const standing = works.find(({ rows }) => rows.some((row) => row.studentId === studentId && !row.isStruck))
  if (standing) return standing.id
  const wasGivenAway = (id: string) =>
    works.some(
      (work) => work.id === id && work.rulings.some(({ rowId }) => rowId) && work.holder?.studentId !== studentId,
    )
  let number = 1
  while (wasGivenAway(`${slotId}/${studentId}/${number}`)) number += 1
  return `${slotId}/${studentId}/${number}`
}

/** The works that a child has in a slot, and the one that another PC may have marked for them meanwhile. */
export function worksOfChild(store: Store, slotId: string, studentId: string): string[] {
  const held = worksIn(store, slotId).filter(({ holder }) => holder?.studentId === studentId)
  return [...held.map(({ id }) => id), workToMark(store, slotId, studentId)]
}

/** The caller then calls `keepStandingRows`, in the same transaction. */
export function takeBack(store: Store, workIds: readonly string[]): void {
  if (workIds.length > 0) addRulings(store, new Map(workIds.map((id) => [id, null])), null)
}
