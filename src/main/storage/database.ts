import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { Problem } from '../../api/problem'
import { fileProblem } from '../problems'
import { MIGRATIONS } from './migrations'

export const DATABASE_FILE = 'tablebrook.db'

/** "TBrk" */
const APPLICATION_ID = 0x5442726b

/** Opens the folder's database, made or upgraded as needed. */
export function openDatabase(dataDir: string, migrations = MIGRATIONS): Database.Database {
  try {
    mkdirSync(dataDir, { recursive: true })
  } catch (error) {
    throw fileProblem('noDataFolder', dataDir, error)
  }
  const db = new Database(join(dataDir, DATABASE_FILE))
  try {
    const version = checkedVersion(db, migrations.length)
    // Unlike WAL, the rollback journal keeps every commit in the one file, and works on network drives.
    db.pragma('journal_mode = DELETE')
    db.pragma('synchronous = FULL')
    db.pragma('foreign_keys = ON')
    db.pragma('secure_delete = ON')
    if (version < migrations.length) migrate(db, version, migrations)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

function checkedVersion(db: Database.Database, newestKnown: number): number {
  const version = Number(db.pragma('user_version', { simple: true }))
  const isOurs = db.pragma('application_id', { simple: true }) === APPLICATION_ID
  const isBlank = version === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined
  if (!isOurs && !isBlank) throw new Problem('foreignData', { path: db.name })
  if (version > newestKnown) throw new Problem('newerData', { path: db.name })
  return version
}

function migrate(db: Database.Database, version: number, migrations: readonly string[]): void {
  if (version > 0) backUp(db, version)
  db.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const migration of migrations.slice(checkedVersion(db, migrations.length))) db.exec(migration)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${migrations.length}`)
  }).immediate()
}

function backUp(db: Database.Database, version: number): void {
  const path = join(dirname(db.name), 'backups', `before-upgrade-from-${version}.db`)
  const partPath = `${path}.part`
  try {
    mkdirSync(dirname(path), { recursive: true })
    rmSync(partPath, { force: true })
    db.prepare('VACUUM INTO ?').run(partPath)
    const copy = new Database(partPath, { readonly: true })
    try {
      const isWhole = copy.pragma('integrity_check', { simple: true }) === 'ok'
      if (!isWhole || checkedVersion(copy, version) !== version) throw new Error('the copy is not whole')
    } finally {
      copy.close()
    }
    renameSync(partPath, path)
  } catch (error) {
    throw new Problem('backupFailed', {}, { cause: error })
  }
}
