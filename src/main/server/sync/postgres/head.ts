import { Problem } from '../../../../api/problem'
import { FORMAT, type Link } from '../local/link'
import type { Connection } from './connection'

/** How the server stands, as one PC sees it. */
export interface Head {
  schoolId: string
  format: number
  formatPc: string
  lastBatch: number
  lastToken: string | null
  erasingBatch: number
  shownDue: number
  shownDone: number
  /** What the server has for the link's `knownToken` and `ownToken`. */
  knownToken: string | null
  ownToken: string | null
}

/** Throws if a newer Tablebrook has the server. */
export async function readHead({ query, place }: Connection, link: Link | undefined, pcId: string): Promise<Head> {
  const [head] = await query<Head>(
    `SELECT id AS "schoolId", format, format_pc AS "formatPc", last_batch AS "lastBatch", erasing_batch AS "erasingBatch",
            shown_due AS "shownDue", shown_done AS "shownDone",
            (SELECT token FROM tablebrook.batches WHERE number = last_batch) AS "lastToken",
            (SELECT token FROM tablebrook.batches WHERE number = $1) AS "knownToken",
            (SELECT token FROM tablebrook.pcs WHERE id = $2) AS "ownToken"
     FROM tablebrook.school`,
    Math.max(link?.readBatch ?? 0, link?.sentBatch ?? 0),
    pcId,
  )
  if (!head) throw new Problem('serverTablesChanged', { database: place.database })
  if (head.format > FORMAT) throw new Problem('newerServer', { pc: head.formatPc })
  return head
}

/** Batches commit in order, so a server that has the last one that this PC knows has all before it too. */
export const remembers = (head: Head, link: Link) =>
  head.schoolId === link.schoolId && head.knownToken === link.knownToken

/** Begins a transaction in which no other PC can write. Readers go on. */
export async function lockedHead(connection: Connection, link: Link, pcId: string): Promise<Head> {
  await connection.query('BEGIN ISOLATION LEVEL READ COMMITTED')
  await connection.query('SELECT FROM tablebrook.school FOR UPDATE')
  return readHead(connection, link, pcId)
}
