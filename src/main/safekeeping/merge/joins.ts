import { survivorsOf } from '../../../core/safekeeping/survivors'
import { withoutEditing } from '../../storage/file/edit-order'
import { removeSampleClass } from '../../storage/school/sample-class'
import { listed, tablesOf, type Table } from '../../storage/file/schema'
import type { Store } from '../../storage/store'
import { erasedIdsOf, noteErased, removeErased } from '../../storage/school/students'
import { isDerived, keepingTheWinner, LOGS } from './rules'

export type RecordKind = 'students' | 'classes'

export function recordMatch(store: Store, kind: RecordKind, ids: readonly [string, string], isSame: boolean): void {
  store.run('INSERT OR IGNORE INTO matches VALUES (?, ?, ?, ?)', kind, ...ids.toSorted(), Number(isSame))
}

export function matchesOf(store: Store, kind: RecordKind, isSame: boolean): [string, string][] {
  return store
    .all<{ one_id: string; other_id: string }>(
      'SELECT one_id, other_id FROM matches WHERE kind = ? AND is_same = ?',
      kind,
      Number(isSame),
    )
    .map(({ one_id, other_id }) => [one_id, other_id])
}

export const survivorsIn = (store: Store, kind: RecordKind) => survivorsOf(matchesOf(store, kind, true))

export interface Settled {
  erased: number
  /** The children who have gained another record's answers, and must be counted again. */
  grownIds: string[]
}

/** Brings every table into line with the erasures and joins that the store knows of. Call it inside a transaction. */
export function settle(store: Store): Settled {
  const survivors = survivorsIn(store, 'students')
  const erasedChildren = new Set(erasedIdsOf(store).map((id) => survivors.get(id) ?? id))
  for (const pair of survivors) if (erasedChildren.has(pair[1])) noteErased(store, pair)
  const erased = removeErased(store)
  if (store.get('SELECT 1 FROM classes WHERE is_sample AND id NOT IN (SELECT class_id FROM enrolments)')) {
    removeSampleClass(store)
  }

  const tables = tablesOf(store.db)
  return withoutEditing(store.db, () => {
    for (const [id, survivorId] of survivorsIn(store, 'classes')) {
      fold(store, tables, 'classes', id, survivorId)
      store.run('DELETE FROM classes WHERE id = ?', id)
    }
    const grownIds = [...survivors].flatMap(([id, survivorId]) => {
      fold(store, tables, 'students', id, survivorId)
      reseat(store, id, survivorId)
      const sql = 'UPDATE record_owners SET owner_id = :survivorId WHERE record_id = :id AND owner_id != :survivorId'
      return store.run(sql, { id, survivorId }) > 0 ? [survivorId] : []
    })
    return { erased, grownIds }
  })
}

/** Hands all that is about one record to another, but for the logs, which reach it through `record_owners`. */
function fold(store: Store, tables: Table[], kind: RecordKind, id: string, survivorId: string): void {
  const copyRows = (table: Table, column: string) => {
    const values = table.columns.map((one) => (one === column ? ':survivorId' : `"${one}"`))
    store.run(
      `INSERT INTO ${table.name} (${listed(table.columns)}) SELECT ${values.join()} FROM ${table.name}
       WHERE "${column}" = :id ${keepingTheWinner(table)}`,
      { id, survivorId },
    )
  }
  for (const table of tables) if (table.name === kind) copyRows(table, 'id')

  for (const table of tables.filter(({ name }) => ![...LOGS, 'record_owners'].includes(name))) {
    for (const column of table.columns.filter((one) => table.parents[one] === kind)) {
      if (table.key.includes(column)) {
        if (!isDerived(table)) copyRows(table, column)
        store.run(`DELETE FROM ${table.name} WHERE "${column}" = ?`, id)
      } else store.run(`UPDATE ${table.name} SET "${column}" = ? WHERE "${column}" = ?`, survivorId, id)
    }
  }
}

/** A saved game names its players inside its state. */
function reseat(store: Store, id: string, survivorId: string): void {
  const changes = ['players_json', 'first_state_json', 'state_json'].map(
    (column) => `${column} = replace(${column}, :id, :survivorId)`,
  )
  store.run(`UPDATE games SET ${changes.join()} WHERE instr(players_json, :id)`, { id, survivorId })
}
