import { revertFields, rowOf, type Row } from '../../../../core/backups/fields'
import { deleteRow, fieldsBesides, findRow, updateRow } from '../../database/edit-order'
import { tablesOf, type Table } from '../../database/schema'
import type { Store } from '../../database/store'
import { isSameRow, keyOf, rowTaker } from './rules'

interface Entry {
  table_name: string
  before_json: string | null
  after_json: string | null
}

/** Notes a change that only shows what the rows mean. Each side is a whole row, or its key and the columns changed. */
export function noteFold(store: Store, table: string, before: Row | undefined, after: Row | undefined): void {
  store.run(
    'INSERT INTO local_folds (table_name, student_id, before_json, after_json) VALUES (?, ?, ?, ?)',
    table,
    (before ?? after)?.[table === 'students' ? 'id' : 'student_id'] ?? null,
    before ? JSON.stringify(before) : null,
    after ? JSON.stringify(after) : null,
  )
}

/** Takes back all that was noted, the latest first. What has been edited since stays where it was edited. */
export function unfold(store: Store): void {
  const tables = new Map(tablesOf(store.db).map((table) => [table.name, table]))
  const parsed = (json: string | null): Row | undefined => (json === null ? undefined : JSON.parse(json))
  for (const entry of store.all<Entry>('SELECT * FROM local_folds ORDER BY number DESC')) {
    const [table, before, after] = [tables.get(entry.table_name), parsed(entry.before_json), parsed(entry.after_json)]
    if (table && after) revert(store, table, before, after)
    else if (table && before) rowTaker(store, { ...table, columns: Object.keys(before) })(before)
  }
  store.run('DELETE FROM local_folds')
}

function revert(store: Store, table: Table, before: Row | undefined, after: Row): void {
  const key = keyOf(table, after)
  const now = findRow(store, table.name, key)
  if (!now) return
  if (isSameRow(now, after)) {
    if (before) updateRow(store, table.name, key, before)
    else deleteRow(store, table.name, key)
  } else if (before && 'field_orders_json' in before) {
    const fields = revertFields(fieldsBesides(key, now), fieldsBesides(key, before), fieldsBesides(key, after))
    updateRow(store, table.name, key, rowOf(fields))
  }
  if (before && now.players_json === after.players_json && 'players_json' in after) {
    reseat(store, String(key.id), String(after.players_json), String(before.players_json))
  }
}

/** A saved game has its list of players inside its states too. */
export function reseat(store: Store, id: string, players: string, newPlayers: string): void {
  const changes = ['players_json', 'first_state_json', 'state_json'].map(
    (column) => `${column} = replace(${column}, :players, :newPlayers)`,
  )
  store.run(`UPDATE games SET ${changes.join()} WHERE id = :id`, { id, players, newPlayers })
}
