import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import { causeOf, fileProblem, isDamage } from '../problems'
import { backupsFolderOf, nextBackupPath, partPathOf, removeWithJournal } from './backup-files'
import { APPLICATION_ID, putInPlace, requireSound, requireWhole, withFile } from './checked-copy'
import { DATABASE_FILE, makeFolder } from './disk'
import { MIGRATIONS } from './migrations'

export const databasePathOf = (dataDir: string) => join(dataDir, DATABASE_FILE)

export interface Opening {
  /** The data is known to have been there. If it is not, its drive is missing, and an empty start would hide that. */
  mustExist?: boolean
  /** It is a copy to work on, and so needs no backup before an upgrade. */
  isScratch?: boolean
}

/** Opens the folder's database, made or upgraded as needed. */
export function openDatabase(dataDir: string, migrations = MIGRATIONS, opening: Opening = {}): Database.Database {
  if (opening.mustExist && !existsSync(databasePathOf(dataDir))) throw new Problem('dataGone', { path: dataDir })
  try {
    makeFolder(dataDir)
  } catch (error) {
    throw fileProblem('noDataFolder', dataDir, error)
  }
  const db = new Database(databasePathOf(dataDir))
  try {
    const version = checkedVersion(db, migrations.length)
    // A drive that was pulled out can leave a file of no length, which SQLite takes for a new database.
    if (version === 0 && opening.mustExist) throw new Problem('damagedData')
    setUp(db)
    if (version < migrations.length) {
      if (version > 0 && !opening.isScratch) backUp(db)
      migrate(db, migrations)
    }
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

export function setUp(db: Database.Database): void {
  // Unlike WAL, the rollback journal keeps every commit in the one file, and works on network drives.
  // Emptying it is synced to the disk and deleting it is not, so after a power cut it could undo the last commit.
  db.pragma('journal_mode = TRUNCATE')
  db.pragma('synchronous = FULL')
  // On macOS a plain sync stops at the drive's cache.
  db.pragma('fullfsync = ON')
  db.pragma('cell_size_check = ON')
  db.pragma('foreign_keys = ON')
  db.pragma('secure_delete = ON')
}

function checkedVersion(db: Database.Database, newestKnown: number): number {
  // In one read, since another process may be making the database at this moment.
  const { version, mark, objects } = db
    .prepare(
      `SELECT user_version AS version, application_id AS mark, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { version: number; mark: number; objects: number }
  if (mark !== APPLICATION_ID && version + objects > 0) throw new Problem('foreignData', { path: db.name })
  if (version > newestKnown) throw new Problem('newerData', { path: db.name })
  return version
}

function migrate(db: Database.Database, migrations: readonly string[]): void {
  db.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const migration of migrations.slice(checkedVersion(db, migrations.length))) db.exec(migration)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${migrations.length}`)
  }).immediate()
}

function backUp(db: Database.Database): void {
  const folder = backupsFolderOf(dirname(db.name))
  try {
    // An upgrade could turn damage into wrong rows that no check can find.
    requireSound(db)
    makeFolder(folder)
    const path = nextBackupPath(folder, 'before-upgrade', Date.now())
    const partPath = partPathOf(path)
    try {
      db.prepare('VACUUM INTO ?').run(partPath)
      withFile(partPath, requireWhole)
      putInPlace(partPath, path)
    } finally {
      removeWithJournal(partPath)
    }
  } catch (error) {
    if (isDamage(error)) throw error
    throw new Problem('backupFailed', { detail: causeOf(error) }, { cause: error })
  }
}
