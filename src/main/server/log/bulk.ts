import type { Store } from '../database/store'

const BY_FACT = 'answers_by_fact'
/** Ids come in no order, so once their index outgrows the cache, each answer reads and writes a page of it. */
const LOADING_CACHE_KB = 65_536

export const isLogEmpty = (store: Store) => !store.get('SELECT 1 FROM answers')

/**
 * For adding very many answers, inside a transaction. An empty log gets its index by child and fact afterwards, which
 * is many times quicker, so the work must not look answers up in that way.
 */
export async function whileLoading(store: Store, work: () => Promise<void>): Promise<void> {
  const index = isLogEmpty(store) && store.get<{ sql: string }>('SELECT sql FROM sqlite_schema WHERE name = ?', BY_FACT)
  if (index) store.db.exec(`DROP INDEX ${BY_FACT}`)
  const cacheSize = store.db.pragma('cache_size', { simple: true })
  store.db.pragma(`cache_size = -${LOADING_CACHE_KB}`)
  await work().finally(() => store.db.pragma(`cache_size = ${cacheSize}`))
  if (index) store.db.exec(index.sql)
}
