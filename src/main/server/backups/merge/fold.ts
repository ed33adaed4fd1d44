import { mergeFields, rowOf, type Field, type Row } from '../../../../core/backups/fields'
import type { Fold } from '../../../../core/backups/survivors'
import { deleteRow, fieldsBesides, findRow, updateRow } from '../../database/edit-order'
import { listed, type Table } from '../../database/schema'
import type { Store } from '../../database/store'
import { noteFold, reseat } from './fold-journal'
import type { RecordKind } from './matches'
import { isDerived, isMerged, isSameRow, keyOf, LOGS, rowTaker } from './rules'

/** Shows all that is about one record under another, in a way that `unfold` can take back. */
export function fold(store: Store, tables: Table[], kind: RecordKind, { verdict, absorbedId, survivorId }: Fold): void {
  const [kept, absorbed] = [survivorId, absorbedId].map((id) => findRow(store, kind, { id }))
  if (!kept || !absorbed) return
  foldDetails(store, kind, kept, absorbed, verdict.orderMs)

  for (const table of tables.filter(({ name }) => ![...LOGS, 'record_owners', 'local_folds'].includes(name))) {
    for (const column of table.columns.filter((one) => table.parents[one] === kind)) {
      const theirs = `FROM ${table.name} WHERE "${column}" = ?`
      if (isDerived(table)) store.run(`DELETE ${theirs}`, absorbedId)
      else if (!table.key.includes(column)) {
        for (const row of store.all<Row>(`SELECT ${listed([...table.key, column])} ${theirs}`, absorbedId)) {
          updateRow(store, table.name, keyOf(table, row), { [column]: survivorId })
          noteFold(store, table.name, row, { ...row, [column]: survivorId })
        }
      } else if (isMerged(table)) {
        for (const row of store.all<Row>(`SELECT ${listed(table.columns)} ${theirs}`, absorbedId)) {
          moveRow(store, table, row, { ...row, [column]: survivorId })
        }
      }
    }
  }

  if (kind === 'classes') {
    deleteRow(store, kind, { id: absorbedId })
    return noteFold(store, kind, absorbed, undefined)
  }
  store.run('UPDATE record_owners SET owner_id = ? WHERE owner_id = ?', survivorId, absorbedId)
  const games = store.all<{ id: string; players_json: string }>(
    'SELECT id, players_json FROM games WHERE instr(players_json, ?)',
    absorbedId,
  )
  for (const game of games) {
    const players = game.players_json.replaceAll(absorbedId, survivorId)
    reseat(store, game.id, game.players_json, players)
    noteFold(store, 'games', game, { ...game, players_json: players })
  }
}

/** The kept record gives its name and settings. An edit to the other counts if it was made after the join. */
function foldDetails(store: Store, kind: RecordKind, kept: Row, absorbed: Row, joinedMs: number): void {
  const key = { id: String(kept.id) }
  const wins = (their: Field, our: Field, name: string) =>
    their.orderMs > Math.max(our.orderMs, joinedMs) ||
    (name === 'typing_json' && our.text === 'null' && their.text !== 'null' && our.orderMs <= joinedMs)
  const shown = { ...kept, ...rowOf(mergeFields(fieldsBesides(key, kept), fieldsBesides(key, absorbed), wins)) }
  if (isSameRow(kept, shown)) return
  updateRow(store, kind, key, shown)
  noteFold(store, kind, kept, shown)
}

/** Where the kept record has such a row too, the two are merged. */
function moveRow(store: Store, table: Table, row: Row, moved: Row): void {
  const key = keyOf(table, moved)
  const before = findRow(store, table.name, key)
  deleteRow(store, table.name, keyOf(table, row))
  noteFold(store, table.name, row, undefined)
  if (rowTaker(store, table)(moved)) noteFold(store, table.name, before, findRow(store, table.name, key))
}

/** A child who was moved to one class on one PC, and to another elsewhere, is shown where the later move put them. */
export function foldMoves(store: Store, classSurvivors: Map<string, string>): void {
  const rows = store.all<Row>(
    `SELECT * FROM enrolments WHERE student_id IN (SELECT student_id FROM enrolments WHERE moved_in_ms > 0)
     ORDER BY moved_in_ms DESC, class_id`,
  )
  const placeOf = ({ student_id, place }: Row) => `${student_id} ${classSurvivors.get(String(place)) ?? place}`
  for (const [, ...earlier] of Map.groupBy(rows, placeOf).values()) {
    for (const row of earlier.filter(({ status }) => status !== 'moved')) {
      const key = { class_id: String(row.class_id), student_id: String(row.student_id) }
      updateRow(store, 'enrolments', key, { status: 'moved' })
      noteFold(store, 'enrolments', row, { ...row, status: 'moved' })
    }
  }
}
