import { randomUUID } from 'node:crypto'
import type { Row } from '../../../../core/backups/fields'
import { movesIn } from '../../backups/merge/intake'
import { takeApart } from '../../backups/merge/joins'
import { exchangedTablesOf } from '../../backups/merge/rules'
import { readClock, type ClockReading } from '../../database/clock'
import { findRow } from '../../database/edit-order'
import { listed, type Table } from '../../database/schema'
import type { Store } from '../../database/store'
import type { Report } from '../../progress'
import { IN_SAMPLE } from '../../school/erasure'
import { addPage, PAGE_ROWS, type Parcel } from '../parcel'
import { bodyOf, studentIdsOf } from './bodies'
import { foldedKeys, keyTextOf } from './folded'
import { requireLink, type Link } from './link'
import { markBatch, outboxSize } from './outbox'

/** Each line of its parcel is a row's key, its children and its body, between tabs. */
export interface Batch {
  token: string
  parcel: Parcel
  clock: ClockReading
  erasedIds: string[]
}

/** Packs the rows that the outbox names, as they now stand. */
export function packBatch(store: Store, { link, path }: { link: Link; path: string }, report: Report): Batch {
  const token = randomUUID()
  store.transaction(() => {
    requireLink(store, link)
    markBatch(store, token)
  })
  const batch: Batch = { token, parcel: { path, pages: [] }, clock: readClock(store), erasedIds: [] }
  // Rolling back is the quickest way to put the joins together again.
  store.db.exec('BEGIN IMMEDIATE; PRAGMA defer_foreign_keys = ON')
  try {
    fill(store, batch, report)
    return { ...batch, clock: readClock(store) }
  } finally {
    if (store.db.inTransaction) store.db.exec('ROLLBACK')
  }
}

function fill(store: Store, { parcel, erasedIds }: Batch, report: Report): void {
  const all = exchangedTablesOf(store)
  const names = store.all<{ name: string }>('SELECT DISTINCT table_name AS name FROM local_outbox')
  const tables = all.filter((table) => names.some(({ name }) => name === table.name))
  const [total, lastNumber] = [outboxSize(store), store.get<Row>('SELECT max(number) AS n FROM local_outbox')?.n ?? 0]
  if (tables.some((table) => waitsFolded(store, table))) takeApart(store)

  const isOfSample = sampleFinder(store, all)
  let done = 0
  for (const table of tables) {
    let lines: string[] = []
    for (const row of store.each<Row>(waitingRows(table), lastNumber)) {
      report(Math.min(1, (done += 1) / total))
      if (isOfSample(table, row)) continue
      if (table.name === 'erased_students') erasedIds.push(String(row.id))
      const moves = table.name === 'games' ? movesIn(store, String(row.id)) : undefined
      lines.push([keyTextOf(table, row), studentIdsOf(table, row).join(), bodyOf(row, moves)].join('\t'))
      if (lines.length < PAGE_ROWS) continue
      addPage(parcel, table.name, lines)
      lines = []
    }
    addPage(parcel, table.name, lines)
  }
}

/** In the order in which they were written, so that they lie together on the next PC too. */
function waitingRows({ name, columns, key }: Table): string {
  return `SELECT ${listed(columns, 'one.')} FROM (
            SELECT key_json FROM local_outbox WHERE table_name = '${name}' AND number <= ?
            GROUP BY key_json ORDER BY min(number) LIMIT -1
          ) AS waiting CROSS JOIN ${name} AS one
          ON ${key.map((column, index) => `one."${column}" = waiting.key_json ->> ${index}`).join(' AND ')}`
}

function waitsFolded(store: Store, table: Table): boolean {
  const sql = `SELECT 1 FROM local_outbox WHERE table_name = ? AND key_json IN (${foldedKeys(table)})`
  return table.name === 'classes' || store.get(sql, table.name) !== undefined
}

/** The sample class stays on its PC, with all that points to it, however indirectly. */
function sampleFinder(store: Store, tables: Table[]): (table: Table, row: Row) => boolean {
  const rows = store.all<{ id: string }>(`SELECT id FROM classes WHERE is_sample UNION ${IN_SAMPLE}`)
  const sampleIds = new Set<unknown>(rows.map(({ id }) => id))
  function isOfSample({ name, parents }: Table, row: Row): boolean {
    if (name === 'classes' || name === 'students') return sampleIds.has(row.id)
    return Object.entries(parents).some(([column, parentName]) => {
      if (parentName === 'classes' || parentName === 'students') return sampleIds.has(row[column])
      const parent = tables.find((table) => table.name === parentName)
      const parentRow = parent && findRow(store, parentName, { [String(parent.key)]: row[column] ?? null })
      return parentRow !== undefined && parent !== undefined && isOfSample(parent, parentRow)
    })
  }
  return sampleIds.size > 0 ? isOfSample : () => false
}
