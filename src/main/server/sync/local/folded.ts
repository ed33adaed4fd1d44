import type { Row } from '../../../../core/backups/fields'
import { foldsIn } from '../../backups/merge/matches'
import { LOGS } from '../../backups/merge/rules'
import type { Table } from '../../database/schema'
import type { Store } from '../../database/store'

/** Joins, rival moves and the numbers of classes follow from these tables. */
export const STRUCTURE = ['classes', 'students', 'enrolments', 'matches', 'twins', 'erased_students', 'erased_answers']

export const keyTextOf = ({ key }: Table, row: Row) => JSON.stringify(key.map((column) => row[column]))

/** The keys of a table's rows that a join has moved or changed. */
export function foldedKeys({ key, name }: Table): string {
  const values = key.map((column) => `coalesce(after_json, before_json) ->> '${column}'`)
  return `SELECT json_array(${values.join()}) AS key FROM local_folds WHERE table_name = '${name}'`
}

/**
 * PCs exchange each record as it stands alone, and taking the joins apart for that takes as long as they are large.
 * This gives a function that says whether an arriving row needs it. A lesson's answers do not.
 */
export function joinFinder(store: Store, table: Table): (row: Row, text: string) => boolean {
  if (STRUCTURE.includes(table.name)) return () => true
  if (LOGS.includes(table.name)) return () => false
  const keys = new Set(store.all<{ key: string }>(foldedKeys(table)).map(({ key }) => key))
  const absorbedIds = [...foldsIn(store, 'classes'), ...foldsIn(store, 'students')].map((one) => one.absorbedId)
  return (row, text) => keys.has(keyTextOf(table, row)) || absorbedIds.some((id) => text.includes(id))
}
