import { fieldsOf, rowOf, type Fields, type Row } from '../../../core/backups/fields'
import { nextOrder } from './clock'
import type { Store } from './store'

/** The orders of the values that a record starts with. Any edit outranks them, on any PC and at any time. */
export const FIRST_ORDER = { imported: 0, typed: 1 } as const

const equalities = (row: Row) => Object.keys(row).map((column) => `"${column}" = :${column}`)

export function findRow(store: Store, table: string, key: Row): Row | undefined {
  return store.get<Row>(`SELECT * FROM ${table} WHERE ${equalities(key).join(' AND ')}`, key)
}

/** Writes values as they are, which is no edit. */
export function updateRow(store: Store, table: string, key: Row, values: Row): void {
  const sql = `UPDATE ${table} SET ${equalities(values).join()} WHERE ${equalities(key).join(' AND ')}`
  store.run(sql, { ...values, ...key })
}

export function deleteRow(store: Store, table: string, key: Row): void {
  store.run(`DELETE FROM ${table} WHERE ${equalities(key).join(' AND ')}`, key)
}

export function fieldsBesides(key: Row, row: Row): Fields {
  return fieldsOf(Object.fromEntries(Object.entries(row).filter(([column]) => !(column in key))))
}

/**
 * Edits a row of a table that has `field_orders_json`. Only the fields that differ are stamped, so that in a merge
 * the others give way to what was done to them elsewhere.
 */
export function editRow(store: Store, table: string, key: Row, changes: Row): void {
  store.transaction(() => {
    const row = findRow(store, table, key)
    if (!row) return
    const fields = fieldsBesides(key, row)
    const changed = [...fieldsOf(changes)].filter(([name, { text }]) => fields.get(name)?.text !== text)
    if (changed.length === 0) return
    const orderMs = nextOrder(store)
    for (const [name, { text }] of changed) fields.set(name, { text, orderMs })
    updateRow(store, table, key, rowOf(fields))
  })
}
