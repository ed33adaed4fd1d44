import { mergeFields, rowOf, type Row } from '../../../../core/backups/fields'
import { fieldsBesides, findRow, updateRow } from '../../database/edit-order'
import { listed, tablesOf, type Table } from '../../database/schema'
import type { Store } from '../../database/store'

/** These follow from other tables, and are worked out again instead of merged. */
const DERIVED = ['fact_summaries', 'predictor_school', 'predictor_students', 'record_owners']

/** No row of these is edited. A join reaches them through `record_owners`. */
export const LOGS = ['answers', 'dice_claims']

/** How two versions of a row are ranked where it has no `edited_ms`. `@` stands for the row. */
const RANKS: Record<string, string[]> = {
  // The copy that got further wins.
  games: ['@.is_over', '@.move_number', '@.played_ms'],
  sittings: ['@.steps', '@.answer_count', '@.is_finished'],
  // An answers file does not hold all of a row, so the row as its PC wrote it wins.
  answers: ['@.order_ms IS NOT NULL', "coalesce(@.work_id, '')", 'coalesce(@.spell_id, @.day)'],
  erased_answers: ['@.is_imported'],
}

/** What is on one PC's screen, how it sounds and looks, and its printer. */
export const SETTINGS_OF_ONE_PC = ['classId', 'openGameId', 'openStation', 'muted', 'listOrder', 'language', 'printing']

export const isDerived = ({ name }: Table) => DERIVED.includes(name)

export const isMerged = (table: Table) => !isDerived(table) && table.name !== 'pcs' && !table.name.startsWith('local_')

export const mergedTablesOf = (store: Store) => tablesOf(store.db).filter(isMerged)

/** Each table after those that it points to. A game's moves go with the game. */
export function exchangedTablesOf(store: Store): Table[] {
  const tables = mergedTablesOf(store).filter(({ name }) => name !== 'moves')
  const withParents = (table: Table): Table[] => [
    ...tables.filter((one) => one !== table && Object.values(table.parents).includes(one.name)).flatMap(withParents),
    table,
  ]
  return [...new Set(tables.flatMap(withParents))]
}

/**
 * The end of an INSERT that keeps the winner of two versions of a row. Any two versions are ranked, in the last resort
 * by their text, and so the order of merges cannot matter.
 */
function keepingTheWinner({ name, columns, key }: Table): string {
  const details = columns.filter((column) => !key.includes(column))
  if (details.length === 0) return 'ON CONFLICT DO NOTHING'
  const ranks = RANKS[name] ?? (details.includes('edited_ms') ? ['@.edited_ms'] : [])
  const rankOf = (row: string) => [
    ...ranks.map((rank) => rank.replaceAll('@', row)),
    `json_array(${listed(details, `${row}.`)})`,
  ]
  // Where both PCs added the same row, as with help on one day, the lesser is the earlier.
  return `ON CONFLICT DO UPDATE SET (${listed(details)}) = (${listed(details, 'excluded.')})
          WHERE (${rankOf('excluded').join()}) ${ranks.length > 0 ? '>' : '<'} (${rankOf(name).join()})`
}

export const keyOf = ({ key }: Table, row: Row): Row => Object.fromEntries(key.map((one) => [one, row[one] ?? null]))

export const isSameRow = (row: Row, values: Row) => Object.entries(values).every(([one, value]) => row[one] === value)

/** Gives a function that offers the table a row, and says whether any of it was new or won. */
export function rowTaker(store: Store, table: Table): (row: Row) => boolean {
  const values = table.columns.map((column) => `:${column}`).join()
  const insert = `INSERT INTO ${table.name} (${listed(table.columns)}) VALUES (${values}) ${keepingTheWinner(table)}`
  const takeWhole = (row: Row) => store.run(insert, row) > 0
  if (!table.columns.includes('field_orders_json')) return takeWhole
  return (row) => {
    const key = keyOf(table, row)
    const ours = findRow(store, table.name, key)
    if (!ours) return takeWhole(row)
    if (isSameRow(ours, row)) return false
    const merged = rowOf(mergeFields(fieldsBesides(key, ours), fieldsBesides(key, row)))
    if (isSameRow(ours, merged)) return false
    updateRow(store, table.name, key, merged)
    return true
  }
}
