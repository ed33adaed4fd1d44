import type { Waiting } from '../../../../api/sync'
import { exchangedTablesOf, SETTINGS_OF_ONE_PC } from '../../backups/merge/rules'
import { listed, type Table } from '../../database/schema'
import type { Store } from '../../database/store'
import { IN_SAMPLE } from '../../school/erasure'
import { foldedKeys } from './folded'

const keyText = ({ key }: Table, prefix = '') => `json_array(${listed(key, prefix)})`

const isShared = ({ name }: Table, prefix = '') =>
  name === 'settings' ? `${prefix}name NOT IN (${SETTINGS_OF_ONE_PC.map((one) => `'${one}'`).join()})` : 'true'

/**
 * Puts every row in the outbox, and makes the triggers that add each row as it changes. Only a connected PC has them,
 * so no other pays for them as it saves.
 */
export function fillOutbox(store: Store): void {
  closeOutbox(store)
  const add = 'INSERT INTO local_outbox (table_name, key_json)'
  for (const table of exchangedTablesOf(store)) {
    const { name } = table
    store.db.exec(`${add} SELECT '${name}', ${keyText(table)} FROM ${name} NOT INDEXED WHERE ${isShared(table)}`)
    // A join hides some rows, which the server must get all the same.
    store.db.exec(`${add} SELECT '${name}', key FROM (${foldedKeys(table)})`)
    for (const event of ['insert', 'update']) {
      store.db.exec(
        `CREATE TRIGGER outbox_${event}_${name} AFTER ${event} ON ${name}
         WHEN (SELECT is_noting FROM local_sync) AND ${isShared(table, 'NEW.')}
         BEGIN ${add} VALUES ('${name}', ${keyText(table, 'NEW.')}); END`,
      )
    }
  }
}

export function closeOutbox(store: Store): void {
  const triggers = store.all<{ name: string }>(`SELECT name FROM sqlite_schema WHERE name GLOB 'outbox_*'`)
  for (const { name } of triggers) store.db.exec(`DROP TRIGGER ${name}`)
  store.run('DELETE FROM local_outbox')
}

/** For writing what the server has already, or what only shows joins. Call it inside a transaction. */
export function unnoted<Result>(store: Store, work: () => Result): Result {
  store.run('UPDATE local_sync SET is_noting = 0')
  const result = work()
  store.run('UPDATE local_sync SET is_noting = 1')
  return result
}

/** A row that has changed twice counts twice. */
export function outboxSize(store: Store): number {
  return store.get<{ n: number }>('SELECT count(table_name) AS n FROM local_outbox')?.n ?? 0
}

/** Closes a batch. What is added from now on waits for the next. */
export function markBatch(store: Store, token: string): void {
  store.run('INSERT INTO local_outbox (key_json) VALUES (?)', token)
}

/** The batches that were set going, and never confirmed. */
export function unconfirmedTokens(store: Store): string[] {
  return store
    .all<{ token: string }>('SELECT key_json AS token FROM local_outbox WHERE table_name IS NULL')
    .map(({ token }) => token)
}

export function confirmBatch(store: Store, token: string): void {
  store.run('DELETE FROM local_outbox WHERE number <= (SELECT number FROM local_outbox WHERE key_json = ?)', token)
}

export function waitingIn(store: Store): Waiting {
  const answers = store.get<{ n: number }>(
    `SELECT count(*) AS n FROM local_outbox CROSS JOIN answers ON id = key_json ->> 0
     WHERE table_name = 'answers' AND student_id NOT IN (${IN_SAMPLE})`,
  )
  return { answers: answers?.n ?? 0, hasAny: outboxSize(store) > 0 }
}
