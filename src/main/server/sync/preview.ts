import type { SyncPreview } from '../../../api/sync'
import type { Job } from '../progress'
import type { Side } from './exchange'
import type { Address } from './postgres/address'
import { withConnection } from './postgres/connection'
import { readHead } from './postgres/head'
import { checkedVersion } from './postgres/set-up'

/** What connecting would send and fetch. It changes nothing on either side. */
export async function previewSync(side: Side, address: Address, { signal }: Job): Promise<SyncPreview> {
  const { link, pcId } = await side.run('readStanding', undefined)
  const { schoolId, there } = await withConnection(
    address,
    async (connection) => {
      if ((await checkedVersion(connection)) === 0) return { schoolId: null, there: [] }
      const head = await readHead(connection, link, pcId)
      const classes = await connection.query<SyncPreview['there'][number]>(
        `SELECT class AS name, count(DISTINCT student_id)::integer AS students FROM tablebrook.shown_children
         GROUP BY class ORDER BY class`,
      )
      return { schoolId: head.schoolId, there: classes }
    },
    { signal },
  )
  const here = await side.run('readContents', undefined, { isLong: true })
  return { place: address.place, here, there, isAnother: link !== undefined && link.schoolId !== schoolId }
}
