import type { Report } from '../../progress'
import { STRUCTURE } from '../local/folded'
import { FORMAT, type Link } from '../local/link'
import type { Batch } from '../local/pack'
import type { Shown } from '../local/shown'
import { rowsIn, textOf } from '../parcel'
import type { Connection } from './connection'
import { lockedHead, remembers } from './head'
import type { Pc } from './pcs'

const SENT = `(
  SELECT part[1] AS key, string_to_array(part[2], ',') AS student_ids, part[3] AS body
  FROM string_to_table($2, E'\\n') AS line, string_to_array(line, E'\\t') AS part
) AS sent`

const CLASH = `
  SELECT FROM ${SENT} JOIN tablebrook.rows ON table_name = $1 AND rows.key = sent.key
  WHERE batch > $3 AND rows.body != sent.body LIMIT 1`

const SAVE = `
  INSERT INTO tablebrook.rows SELECT $1, key, $3, student_ids, body FROM ${SENT}
  ON CONFLICT (table_name, key) DO UPDATE SET (batch, student_ids, body) = (excluded.batch, excluded.student_ids, excluded.body)
  WHERE rows.body != excluded.body`

/**
 * Sends a batch, whole or not at all, and gives its number. The server ranks no rows: a PC may replace only a row that
 * it has read, and so merged with its own. Null means that it must first read again, for such a row or for an erasure.
 */
export async function upload(
  connection: Connection,
  { link, pc, batch }: { link: Link; pc: Pc; batch: Batch },
  report: Report,
): Promise<number | null> {
  const { query } = connection
  const { parcel, clock, token, erasedIds } = batch
  const head = await lockedHead(connection, link, pc.id)
  const [number, isBehind, isUpgrade] = [head.lastBatch + 1, head.lastBatch > link.readBatch, head.format < FORMAT]
  const giveWay = () => query('ROLLBACK').then(() => null)
  if (!remembers(head, link) || head.erasingBatch > link.readBatch || (isUpgrade && isBehind)) return giveWay()

  // This PC has merged all the rows of the older format, and now sends them all.
  if (isUpgrade) {
    await query('DELETE FROM tablebrook.rows')
    await query('UPDATE tablebrook.school SET format = $1, format_pc = $2', FORMAT, pc.name)
  }
  for (const [index, page] of parcel.pages.entries()) {
    const text = textOf(parcel, page)
    if (isBehind && (await query(CLASH, page.table, text, link.readBatch)).length > 0) return giveWay()
    await query(SAVE, page.table, text, number)
    report((index + 1) / parcel.pages.length)
  }
  if (erasedIds.length > 0) {
    await query('DELETE FROM tablebrook.rows WHERE student_ids && $1', erasedIds)
    await query('DELETE FROM tablebrook.shown_children WHERE ARRAY[record_id, student_id] && $1', erasedIds)
  }
  await query(
    `WITH batch AS (INSERT INTO tablebrook.batches VALUES ($1, $2, $3, $4, $5)),
     pc AS (INSERT INTO tablebrook.pcs VALUES ($6, $7, $2) ON CONFLICT (id) DO UPDATE SET token = $2)
     UPDATE tablebrook.school SET last_batch = $1, erasing_batch = greatest(erasing_batch, $8),
                                  shown_due = greatest(shown_due, $9)`,
    ...[number, token, rowsIn(parcel), clock.orderMs, clock.wallMs, pc.id, pc.name],
    erasedIds.length > 0 ? number : 0,
    rowsIn(parcel, [...STRUCTURE, 'redatings']) > 0 ? number : 0,
  )
  await query('COMMIT')
  return number
}

/** Writes what the view needs, unless a batch that bears on it has come since this PC read. Then its sender will. */
export async function uploadShown(connection: Connection, link: Link, pcId: string, shown: Shown): Promise<void> {
  const { query } = connection
  const head = await lockedHead(connection, link, pcId)
  if (remembers(head, link) && head.shownDue <= link.readBatch && head.shownDone < head.shownDue) {
    for (const [name, rows] of Object.entries(shown)) {
      const table = `tablebrook.shown_${name}`
      await query(`DELETE FROM ${table}`)
      await query(
        `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`,
        JSON.stringify(rows),
      )
    }
    await query('UPDATE tablebrook.school SET shown_done = shown_due')
  }
  await query('COMMIT')
}
