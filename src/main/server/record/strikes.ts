import { randomUUID } from 'node:crypto'
import { nextOrder } from '../database/clock'
import { relearnStudent } from '../figures/predictor'
import type { Store } from '../database/store'
import { getStudent } from '../school/students'
import { rebuildSummaries } from '../figures/summaries'

/** An answer, a claim or a sitting. */
export interface LoggedRow {
  id: string
  studentId: string
}

/** Rows to take out of every figure, and rows to put back. The rows themselves stay in the log. */
export interface Strikes {
  struck: readonly LoggedRow[]
  kept: readonly LoggedRow[]
}

/** With a correction's id, the teacher can undo it. */
export function setStruck(store: Store, rows: readonly LoggedRow[], isStruck: boolean, correctionId?: string): void {
  const strikes = isStruck ? { struck: rows, kept: [] } : { struck: [], kept: rows }
  store.transaction(() => (correctionId ? addCorrection(store, strikes, correctionId) : addStrikes(store, strikes)))
}

/** Rules that each work among these rows is with the child whose row is kept, or else with nobody. */
export function addCorrection(store: Store, strikes: Strikes, correctionId: string): void {
  const rowIds = new Map([
    ...strikes.struck.map(({ id }) => [workOfRow(store, id), null] as const),
    ...strikes.kept.map(({ id }) => [workOfRow(store, id), id] as const),
  ])
  addRulings(store, rowIds, correctionId)
  addStrikes(store, strikes, { correctionId })
}

export function addRulings(store: Store, rowIdsByWork: Map<string, string | null>, correctionId: string | null): void {
  const orderMs = nextOrder(store)
  for (const [workId, rowId] of rowIdsByWork) {
    store.run('INSERT INTO rulings VALUES (?, ?, ?, ?, ?)', randomUUID(), workId, rowId, correctionId, orderMs)
  }
}

function workOfRow(store: Store, id: string): string {
  const row = store.get<{ workId: string | null }>(
    `SELECT work_id AS workId FROM answers WHERE id = :id UNION ALL SELECT origin_id FROM dice_claims WHERE id = :id
     UNION ALL SELECT origin_id FROM sittings WHERE id = :id`,
    { id },
  )
  return row?.workId ?? id
}

/** Call this inside a transaction. */
export function addStrikes(
  store: Store,
  { struck, kept }: Strikes,
  { correctionId = null, isDerived = false }: { correctionId?: string | null; isDerived?: boolean } = {},
): void {
  const rows = [...struck, ...kept]
  if (rows.length === 0) return
  const orderMs = nextOrder(store)
  rows.forEach(({ id, studentId }, index) =>
    store.run(
      `INSERT INTO strikes (id, row_id, student_id, is_struck, correction_id, is_derived, time_ms, order_ms)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      randomUUID(),
      id,
      studentId,
      Number(index < struck.length),
      correctionId,
      Number(isDerived),
      store.now(),
      orderMs,
    ),
  )
  // A row may be under a record that has since been joined to another.
  for (const id of new Set(rows.map(({ studentId }) => getStudent(store, studentId).id))) recount(store, id)
}

/** Brings a child's summaries and predictions back in line with the log. */
export function recount(store: Store, studentId: string): void {
  rebuildSummaries(store, studentId)
  relearnStudent(store, studentId)
}
