import type { MergeCounts } from '../../../../api/backups'
import { sumOf } from '../../../../core/lists'
import type { Row } from '../../../../core/backups/fields'
import type { Report } from '../../progress'
import { catchUp, readClock } from '../../database/clock'
import { countAgain } from '../../figures/count-again'
import { listed, type Table } from '../../database/schema'
import { strikeDoubles } from '../../record/doubles'
import { removeSampleClass } from '../../school/sample-class'
import { erasuresOf, noteErasures, removeErased } from '../../school/erasure'
import { erasedIdsOf } from '../../school/students'
import type { Store } from '../../database/store'
import { watchChanges } from './changes'
import { takeApart } from './joins'
import { LOGS, mergedTablesOf, rowTaker, SETTINGS_OF_ONE_PC } from './rules'
import { completeTwins, noteTwin } from './same-import'

/** The tables from which summaries and predictions are worked out. */
const COUNTED = ['answers', 'strikes', 'help']

/** The share of the progress bar that copying rows takes. Counting again takes the rest. */
export const COPYING = 0.6

/** A merge of any number of copies. All of it must be inside one transaction. */
export class Merge {
  private readonly store: Store
  private readonly describe: ReturnType<typeof watchChanges>
  private readonly putTogether: () => string[]
  private readonly staleIds = new Set<string>()
  private rowsChanged = 0

  constructor(store: Store) {
    this.store = store
    this.describe = watchChanges(store)
    this.putTogether = takeApart(store)
    store.run('PRAGMA defer_foreign_keys = ON')
  }

  /** Takes all that `other` has and the store lacks. `other` is a scratch copy, and is changed. */
  take(other: Store, report: (share: number) => void): void {
    const { store } = this
    other.transaction(() => {
      takeApart(other)
      leaveOutWhatIsLocal(other)
      this.agreeOnErasures(other)
    })

    const knownIds = store.all<Row>('SELECT id FROM students').map(({ id }) => id)
    const tables = mergedTablesOf(store).filter(({ name }) => name !== 'moves')
    const total = sumOf(tables, ({ name }) => other.get<{ n: number }>(`SELECT count(*) AS n FROM ${name}`)?.n ?? 0)
    let done = 0
    withLogsOpen(store, () => {
      for (const table of tables) this.takeRows(other, table, () => report((done += 1) / total))
    })
    completeTwins(store)
    catchUp(store, readClock(other))
    noteArrivals(store, knownIds)
  }

  /** With no `report` the figures are not worked out, as for a merge that is only tried. */
  finish(report?: Report): MergeCounts {
    const regroupedIds = this.putTogether()
    strikeDoubles(this.store)
    if (report) countAgain(this.store, [...this.staleIds, ...regroupedIds], report)
    return { ...this.describe(), changes: this.rowsChanged }
  }

  /** Before any row is copied, so that no erased child's name reaches this file. Each side may find more to erase. */
  private agreeOnErasures(other: Store): void {
    for (let news = 1; news > 0; this.rowsChanged += news) {
      noteErasures(other, erasuresOf(this.store))
      removeErased(other)
      news = noteErasures(this.store, erasuresOf(other))
      removeErased(this.store)
    }
  }

  /** Most of a copy's log is here already, and comparing a row as one text is several times quicker than offering it. */
  private *rowsToOffer(other: Store, { name, columns }: Table, tick: () => void): Generator<Row> {
    const [select, text] = [`SELECT ${listed(columns)} FROM ${name}`, `json_array(${listed(columns)})`]
    const isHere = `SELECT 1 FROM ${name} WHERE id = ? AND ${text} = ?`
    const isLog = LOGS.includes(name)
    for (const row of other.each<Row>(isLog ? `SELECT id, ${text} AS text FROM ${name}` : select)) {
      tick()
      if (!isLog) yield row
      else if (!this.store.get(isHere, String(row.id), String(row.text))) {
        yield* other.all<Row>(`${select} WHERE id = ?`, String(row.id))
      }
    }
  }

  private takeRows(other: Store, table: Table, tick: () => void): void {
    const take = rowTaker(this.store, table)
    for (const row of this.rowsToOffer(other, table, tick)) {
      const rivalId = table.name === 'answers' && noteTwin(this.store, other, row)
      if (!take(row)) continue
      // A spell only notes that a PC was used.
      if (table.name !== 'spells') this.rowsChanged += 1
      if (rivalId) this.staleIds.add(rivalId)
      if (COUNTED.includes(table.name)) this.staleIds.add(String(row.student_id))
      if (table.name === 'games') takeMoves(this.store, other, String(row.id))
    }
  }
}

export function mergeStores(store: Store, other: Store, report: Report): MergeCounts {
  return store.transaction(() => {
    const merge = new Merge(store)
    merge.take(other, (share) => report(COPYING * share))
    return merge.finish((share) => report(COPYING + (1 - COPYING) * (share ?? 0)))
  })
}

function leaveOutWhatIsLocal(other: Store): void {
  // Its children are not to count as erased, since this copy may have the same sample class.
  const erasedIds = JSON.stringify(erasedIdsOf(other))
  removeSampleClass(other)
  other.run('DELETE FROM erased_students WHERE id NOT IN (SELECT value FROM json_each(?))', erasedIds)
  for (const name of SETTINGS_OF_ONE_PC) other.run('DELETE FROM settings WHERE name = ?', name)
}

/** Two PCs that imported one answer hold two versions of its row, and must keep the same one. Nothing else may change it. */
function withLogsOpen(store: Store, work: () => void): void {
  const guards = store.all<{ name: string; sql: string }>(
    `SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND tbl_name IN (SELECT value FROM json_each(?))`,
    JSON.stringify(LOGS),
  )
  for (const { name } of guards) store.db.exec(`DROP TRIGGER ${name}`)
  work()
  for (const { sql } of guards) store.db.exec(sql)
}

/** A game that went on differently on two PCs keeps the moves of one. The answers given on both are all kept. */
function takeMoves(store: Store, other: Store, gameId: string): void {
  store.run('DELETE FROM moves WHERE game_id = ?', gameId)
  for (const move of other.all<Row>('SELECT * FROM moves WHERE game_id = ?', gameId)) {
    store.run('INSERT INTO moves VALUES (:game_id, :number, :move_json)', move)
  }
}

function noteArrivals(store: Store, knownIds: unknown[]): void {
  store.run(
    `INSERT OR IGNORE INTO local_arrivals
     SELECT id, (SELECT coalesce(max(merge_number), 0) + 1 FROM local_arrivals), ? FROM students
     WHERE id NOT IN (SELECT value FROM json_each(?))`,
    readClock(store).orderMs + 1,
    JSON.stringify(knownIds),
  )
}
