import { Problem } from '../../../../api/problem'
import { FORMAT } from '../local/link'
import type { Connection } from './connection'
import firstSchema from './migrations/001-first-schema.sql?raw'

/** Migration N brings the server to version N. A released one is never edited: add another. */
const MIGRATIONS = [firstSchema]

const OLDEST_POSTGRES = 15

/** Any number, so long as it is always the same. */
const SET_UP_LOCK = 7_856_001

interface Server {
  version: number
  encoding: string
  isSetUp: boolean
  mayCreate: boolean
}

/** The version of our tables, which is 0 in an empty database. Throws if this Tablebrook cannot work with the server. */
export async function checkedVersion({ query, place }: Connection): Promise<number> {
  const [server] = (await query<Server>(
    `SELECT current_setting('server_version_num')::integer / 10000 AS version,
            current_setting('server_encoding') AS encoding,
            EXISTS (SELECT FROM pg_tables WHERE (schemaname, tablename) = ('tablebrook', 'migrations')) AS "isSetUp",
            has_database_privilege(current_database(), 'CREATE') AS "mayCreate"`,
  )) as [Server]
  const { version, encoding, isSetUp, mayCreate } = server
  const { user, database } = place
  if (version < OLDEST_POSTGRES) throw new Problem('serverTooOld', { version, oldest: OLDEST_POSTGRES })
  if (encoding !== 'UTF8') throw new Problem('serverEncoding', { database, encoding })
  if (!isSetUp && !mayCreate) throw new Problem('tooFewRights', { user, database })
  if (!isSetUp) return 0

  const [ours] = await query<{ number: number; pc: string }>(
    'SELECT (SELECT max(number) FROM tablebrook.migrations) AS number, format_pc AS pc FROM tablebrook.school',
  )
  if (!ours) throw new Problem('serverTablesChanged', { database })
  if (ours.number > MIGRATIONS.length) throw new Problem('newerServer', { pc: ours.pc })
  return ours.number
}

/** Makes or upgrades our tables, all at once or not at all. Several PCs may try at the same moment. */
export async function migrate(connection: Connection, foundVersion: number, pcName: string): Promise<void> {
  if (foundVersion === MIGRATIONS.length) return
  const { query } = connection
  // Taken before the transaction, which then sees all that the last holder made.
  await query('SELECT pg_advisory_lock($1)', SET_UP_LOCK)
  const version = await checkedVersion(connection)
  await query('BEGIN')
  for (const [index, migration] of MIGRATIONS.slice(version).entries()) {
    await query(migration)
    await query('INSERT INTO tablebrook.migrations (number) VALUES ($1)', version + index + 1)
  }
  if (version === 0) await query('INSERT INTO tablebrook.school (format, format_pc) VALUES ($1, $2)', FORMAT, pcName)
  await query('COMMIT')
  await query('SELECT pg_advisory_unlock($1)', SET_UP_LOCK)
}
