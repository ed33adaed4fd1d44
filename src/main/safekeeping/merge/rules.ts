import { listed, tablesOf, type Table } from '../../storage/file/schema'
import type { Store } from '../../storage/store'

/** These follow from other tables, and are worked out again instead of merged. */
const DERIVED = ['fact_summaries', 'predictor_school', 'predictor_students', 'record_owners']

/** No row of these ever changes. */
export const LOGS = ['answers', 'dice_claims']

/** Rows that grow without an `edited_ms`: the copy that got further wins. */
const PROGRESS: Record<string, string[]> = {
  games: ['is_over', 'move_number', 'played_ms'],
  sittings: ['steps', 'answer_count', 'is_finished'],
}

/** What is on one PC's screen, and how it sounds and looks. */
export const SETTINGS_OF_ONE_PC = ['classId', 'openGameId', 'muted']

export const isDerived = ({ name }: Table) => DERIVED.includes(name)

export const isMerged = (table: Table) => !isDerived(table) && table.name !== 'pcs' && !table.name.startsWith('local_')

export const mergedTablesOf = (store: Store) => tablesOf(store.db).filter(isMerged)

/**
 * The end of an INSERT that keeps the winner of two versions of a row. Any two versions are ranked, in the last resort
 * by their text, and so the order of merges cannot matter.
 */
export function keepingTheWinner({ name, columns, key }: Table): string {
  const details = columns.filter((column) => !key.includes(column))
  if (details.length === 0 || LOGS.includes(name)) return 'ON CONFLICT DO NOTHING'
  const ranks = PROGRESS[name] ?? details.filter((column) => column === 'edited_ms')
  const rankOf = (row: string) => [
    ...ranks.map((column) => `${row}."${column}"`),
    `json_array(${listed(details, `${row}.`)})`,
  ]
  // Where both PCs added the same row, as with help on one day, the lesser is the earlier.
  return `ON CONFLICT DO UPDATE SET (${listed(details)}) = (${listed(details, 'excluded.')})
          WHERE (${rankOf('excluded').join()}) ${ranks.length > 0 ? '>' : '<'} (${rankOf(name).join()})`
}
