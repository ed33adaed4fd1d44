import { closeSync, copyFileSync, existsSync, openSync, readSync, statSync, utimesSync } from 'node:fs'
import type Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import { asProblem, causeOf } from '../problems'
import { backupsFolderOf, backupsIn, removeLeftovers, removeWithJournal } from '../database/backup-files'
import type { BackupFile } from '../database/backup-files'
import { requireWhole, withFile, writeInPlace } from '../database/checked-copy'
import { setUp } from '../database/open'
import { tablesOf } from '../database/schema'
import { erasuresOf, noteErasures, REMOVE_ERASED, type Erasures } from '../school/erasure'
import { eraseStudent } from '../school/students'
import type { Store } from '../database/store'
import { applyJoinsAndErasures } from './merge/joins'
import { withOtherCopy } from './other-copy'
import { foldersIn, ownFolderIn, placesEverUsed } from './places'

const AMONG_IDS = 'IN (SELECT value FROM json_each(?))'

export function eraseEverywhere(store: Store, studentId: string): Promise<void> {
  eraseStudent(store, studentId)
  return finishErasing(store)
}

export function freshErasuresOf(store: Store): string[] {
  return store.all<{ id: string }>('SELECT id FROM local_fresh_erasures').map(({ id }) => id)
}

/** Clears the last traces of erased children from the data folder, and then from the backups. */
export async function finishErasing(store: Store): Promise<void> {
  const freshIds = freshErasuresOf(store)
  if (freshIds.length > 0) {
    // Deleted rows are overwritten, but a page can still hold a stale copy of a row that once moved out of it.
    store.db.exec('VACUUM')
    // No child can be taken out of a damaged file, so a kept one that holds them has to go.
    for (const { path, reason } of backupsIn(backupsFolderOf(store.dataDir))) {
      if (reason === 'damaged' && [path, `${path}-journal`].some((one) => mentions(one, freshIds)))
        removeWithJournal(path)
    }
    store.transaction(() =>
      store.run(`DELETE FROM local_fresh_erasures WHERE id ${AMONG_IDS}`, JSON.stringify(freshIds)),
    )
  }
  await cleanBackups(store)
}

/**
 * Takes erased children out of every backup that can be reached. It goes by what each backup holds, so running it again
 * finishes what a power cut or an unplugged drive left undone.
 */
export async function cleanBackups(store: Store): Promise<void> {
  const erasures = erasuresOf(store)
  const failures: Problem[] = []
  const attempt = async (path: string, work: () => Promise<void> | void) => {
    try {
      await work()
    } catch (error) {
      failures.push(new Problem('backupsNotCleaned', { path, detail: causeOf(error) }, { cause: error }))
    }
  }
  const clean = async (folder: string) => {
    for (const backup of backupsIn(folder)) await attempt(backup.path, () => cleanBackup(store, backup, erasures))
  }

  for (const folder of [store.dataDir, backupsFolderOf(store.dataDir)]) removeLeftovers(folder)
  if (erasures.studentIds.length === 0) return
  await clean(backupsFolderOf(store.dataDir))
  for (const place of placesEverUsed(store)) {
    await attempt(place, async () => {
      removeLeftovers(ownFolderIn(store, place))
      for (const folder of foldersIn(place)) await clean(folder)
    })
  }
  if (failures[0]) throw failures[0]
}

const hasTable = (db: Database.Database, name: string) => tablesOf(db).some((table) => table.name === name)

/** The erased children's records in a backup of any version, and whether it has one of them joined to another. */
function erasedIn(db: Database.Database, { studentIds, answers }: Erasures): { ids: string[]; isJoined: boolean } {
  const importedIds = answers.flatMap(([id, isImported]) => (isImported ? [id] : []))
  const ids = db
    .prepare(`SELECT id FROM students WHERE id ${AMONG_IDS} UNION SELECT student_id FROM answers WHERE id ${AMONG_IDS}`)
    .pluck()
    .all(JSON.stringify(studentIds), JSON.stringify(importedIds)) as string[]
  const joined = `SELECT 1 FROM record_owners WHERE (record_id ${AMONG_IDS}) != (owner_id ${AMONG_IDS})`
  const list = JSON.stringify(ids)
  return {
    ids,
    isJoined: ids.length > 0 && hasTable(db, 'record_owners') && Boolean(db.prepare(joined).get(list, list)),
  }
}

/** The backup is replaced in one step. It stays in the format of its own version, unless a join has to be undone in it. */
async function cleanBackup(store: Store, { path, reason }: BackupFile, erasures: Erasures): Promise<void> {
  if (reason === 'damaged') return
  try {
    const { ids, isJoined } = withFile(path, (db) => erasedIn(db, erasures))
    if (ids.length === 0) return
    const all = { ...erasures, studentIds: [...erasures.studentIds, ...ids] }
    const { atime, mtime } = statSync(path)
    await writeInPlace(path, async (partPath) => {
      if (isJoined) await copyWithJoinsApplied(store, path, partPath, all)
      else copyFileSync(path, partPath)
      withFile(partPath, (db) => eraseIn(db, all), false)
      utimesSync(partPath, atime, mtime)
    })
  } catch (error) {
    // One that has rotted can be neither restored nor cleaned.
    if (statSync(path).size > 0 && !['damagedData', 'damagedCopy'].includes(asProblem(error).data.code)) throw error
    if (mentions(path, erasures.studentIds)) removeWithJournal(path)
  }
}

/** Gives the record that was joined to an erased one all of its own rows back, so that it is left whole. */
function copyWithJoinsApplied(store: Store, path: string, to: string, erasures: Erasures): Promise<void> {
  return withOtherCopy(
    store,
    path,
    () => undefined,
    (other) => {
      other.transaction(() => {
        noteErasures(other, erasures)
        applyJoinsAndErasures(other)
      })
      copyFileSync(other.path, to)
    },
  )
}

function eraseIn(db: Database.Database, { studentIds, answers }: Erasures): void {
  setUp(db)
  db.prepare('INSERT OR IGNORE INTO erased_students SELECT value FROM json_each(?)').run(JSON.stringify(studentIds))
  if (hasTable(db, 'erased_answers')) {
    const sql = 'INSERT OR IGNORE INTO erased_answers SELECT value ->> 0, value ->> 1 FROM json_each(?)'
    db.prepare(sql).run(JSON.stringify(answers))
  }
  db.exec(`${REMOVE_ERASED}; VACUUM`)
  requireWhole(db)
}

function mentions(path: string, ids: string[]): boolean {
  if (!existsSync(path)) return false
  const [chunk, overlap] = [Buffer.alloc(2 ** 22), 64]
  const file = openSync(path, 'r')
  try {
    for (let position = 0; ; position += chunk.length - overlap) {
      const bytes = chunk.subarray(0, readSync(file, chunk, { position }))
      if (ids.some((id) => bytes.includes(id))) return true
      if (bytes.length < chunk.length) return false
    }
  } finally {
    closeSync(file)
  }
}
