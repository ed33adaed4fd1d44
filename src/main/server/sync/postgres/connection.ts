import type { Place } from '../../../../api/sync'
import { codeOf } from '../../problems'
import type { Address } from './address'
import { serverProblem } from './faults'

/** How long a server may say nothing before the link counts as cut. */
const TIMEOUT_MS = 60_000

export interface Connection {
  place: Place
  /** Gives the rows, or throws a `Problem`. */
  query: <Row>(sql: string, ...values: unknown[]) => Promise<Row[]>
}

/** The connection lasts as long as the work. Closing it rolls back whatever the work left open. */
export async function withConnection<Result>(
  { place, config }: Address,
  work: (connection: Connection) => Promise<Result>,
  { timeoutMs = TIMEOUT_MS, signal }: { timeoutMs?: number | undefined; signal?: AbortSignal | undefined } = {},
): Promise<Result> {
  // Most PCs never have a server, so the client is loaded only now.
  const { Client } = await import('pg')
  const client = new Client({
    ...config,
    application_name: 'Tablebrook',
    connectionTimeoutMillis: timeoutMs / 4,
    query_timeout: timeoutMs,
    lock_timeout: timeoutMs / 2,
    // A PC that vanishes while it sends must not keep the others out.
    idle_in_transaction_session_timeout: timeoutMs / 2,
  })
  let lost: unknown
  client.on('error', (error) => (lost ??= error))

  /** Ends at once if it is cancelled, however silent the server is. */
  function asked<Reply>(ask: () => Promise<Reply>, wasConnected: boolean): Promise<Reply> {
    const { promise, resolve, reject } = Promise.withResolvers<Reply>()
    const cancel = () => reject(signal?.reason)
    signal?.throwIfAborted()
    signal?.addEventListener('abort', cancel)
    ask().then(resolve, (error: unknown) => reject(serverProblem(codeOf(lost) ? lost : error, place, wasConnected)))
    return promise.finally(() => signal?.removeEventListener('abort', cancel))
  }

  try {
    await asked(() => client.connect(), false)
    const query = async (sql: string, ...values: unknown[]) => (await asked(() => client.query(sql, values), true)).rows
    return await work({ place, query })
  } finally {
    client.end().catch(() => undefined)
  }
}
