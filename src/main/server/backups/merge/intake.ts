import type { Row } from '../../../../core/backups/fields'
import { readClock } from '../../database/clock'
import type { Table } from '../../database/schema'
import type { Store } from '../../database/store'
import { LOGS, rowTaker } from './rules'
import { noteTwin } from './same-import'

/** The tables from which summaries and predictions are worked out. */
export const COUNTED = ['answers', 'strikes', 'help']

/** Takes in the rows of another PC, whether they come from its copy or from the school's server. */
export class Intake {
  /** The records whose figures must be worked out again. */
  readonly staleIds = new Set<string>()
  rowsChanged = 0
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  /** Gives a function that offers the table a row, and says whether any of it was new or won. */
  takerFor(table: Table, movesOf: (gameId: string) => Row[]): (row: Row) => boolean {
    const take = rowTaker(this.store, table)
    return (row) => {
      const rivalId = table.name === 'answers' && noteTwin(this.store, row)
      if (!take(row)) return false
      // A spell only notes that a PC was used.
      if (table.name !== 'spells') this.rowsChanged += 1
      if (rivalId) this.staleIds.add(rivalId)
      if (COUNTED.includes(table.name)) this.staleIds.add(String(row.student_id))
      if (table.name === 'games') replaceMoves(this.store, String(row.id), movesOf(String(row.id)))
      return true
    }
  }
}

export const movesIn = (store: Store, gameId: string) =>
  store.all<Row>('SELECT * FROM moves WHERE game_id = ? ORDER BY number', gameId)

/** A game that went on differently on two PCs keeps the moves of one. The answers given on both are all kept. */
function replaceMoves(store: Store, gameId: string, moves: Row[]): void {
  store.run('DELETE FROM moves WHERE game_id = ?', gameId)
  for (const move of moves) store.run('INSERT INTO moves VALUES (:game_id, :number, :move_json)', move)
}

/**
 * Two PCs that imported one answer hold two versions of its row, and must keep the same one. Nothing else may change it.
 * This lifts the logs' guards, and gives the function that puts them back.
 */
export function openLogs(store: Store): () => void {
  const guards = store.all<{ name: string; sql: string }>(
    `SELECT name, sql FROM sqlite_schema
     WHERE type = 'trigger' AND name NOT GLOB 'outbox_*' AND tbl_name IN (SELECT value FROM json_each(?))`,
    JSON.stringify(LOGS),
  )
  for (const { name } of guards) store.db.exec(`DROP TRIGGER ${name}`)
  return () => guards.forEach(({ sql }) => store.db.exec(sql))
}

/** Gives a function that notes the children who have come since, as one arrival, and counts them. */
export function watchArrivals(store: Store): () => number {
  const knownIds = JSON.stringify(store.all<Row>('SELECT id FROM students').map(({ id }) => id))
  return () =>
    store.run(
      `INSERT OR IGNORE INTO local_arrivals
       SELECT id, (SELECT coalesce(max(merge_number), 0) + 1 FROM local_arrivals), ? FROM students
       WHERE id NOT IN (SELECT value FROM json_each(?))`,
      readClock(store).orderMs + 1,
      knownIds,
    )
}
