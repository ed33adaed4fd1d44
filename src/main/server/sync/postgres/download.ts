import type { ClockReading } from '../../database/clock'
import type { Report } from '../../progress'
import type { Link } from '../local/link'
import { addPage, PAGE_ROWS, rowsIn, type Parcel } from '../parcel'
import type { Connection } from './connection'
import { readHead, type Head } from './head'

export interface Download {
  head: Head
  parcel: Parcel
  /** The furthest clock among the senders. */
  clock: ClockReading | undefined
}

/** The rows that have changed since this PC last read, as they stood at one moment. Its own last batch is left out. */
export async function download(
  connection: Connection,
  { link, pcId, path }: { link: Link; pcId: string; path: string },
  report: Report,
): Promise<Download> {
  const { query } = connection
  await query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY')
  const head = await readHead(connection, link, pcId)
  const range = [link.readBatch, head.lastBatch, link.sentBatch]
  const isNew = (column: string) => `${column} > $1 AND ${column} <= $2 AND ${column} != $3`
  const [furthest] = await query<ClockReading & { total: number }>(
    `SELECT order_ms AS "orderMs", wall_ms AS "wallMs", (sum(row_count) OVER ())::float AS total
     FROM tablebrook.batches WHERE ${isNew('number')} ORDER BY order_ms DESC LIMIT 1`,
    ...range,
  )

  const parcel: Parcel = { path, pages: [] }
  // A cursor is otherwise planned for its first rows, and would read the whole table to find a few.
  await query('SET LOCAL cursor_tuple_fraction = 1')
  await query(`DECLARE news CURSOR FOR SELECT table_name, body FROM tablebrook.rows WHERE ${isNew('batch')}`, ...range)
  for (let count = PAGE_ROWS; count === PAGE_ROWS;) {
    const rows = await query<{ table_name: string; body: string }>(`FETCH ${PAGE_ROWS} FROM news`)
    for (const [table, some] of Map.groupBy(rows, (row) => row.table_name)) {
      addPage(
        parcel,
        table,
        some.map(({ body }) => body),
      )
    }
    count = rows.length
    report(rowsIn(parcel) / (furthest?.total || 1))
  }
  await query('COMMIT')
  return { head, parcel, clock: furthest && { orderMs: furthest.orderMs, wallMs: furthest.wallMs } }
}
