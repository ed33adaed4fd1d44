import { closeSync, copyFileSync, existsSync, openSync, readSync, statSync, utimesSync } from 'node:fs'
import type Database from 'better-sqlite3'
import { Problem } from '../../api/problem'
import { asProblem, causeOf } from '../problems'
import { backupsFolderOf, backupsIn, removeLeftovers, removeWithJournal } from '../storage/file/backup-files'
import type { BackupFile } from '../storage/file/backup-files'
import { requireWhole, withFile, writeInPlace } from '../storage/file/checked-copy'
import { setUp } from '../storage/file/database'
import type { Store } from '../storage/store'
import { erasedIdsOf, eraseStudent, REMOVE_ERASED } from '../storage/school/students'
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
  const erasedIds = erasedIdsOf(store)
  const failures: Problem[] = []
  const attempt = async (path: string, work: () => Promise<void> | void) => {
    try {
      await work()
    } catch (error) {
      failures.push(new Problem('backupsNotCleaned', { path, detail: causeOf(error) }, { cause: error }))
    }
  }
  const clean = async (folder: string) => {
    for (const backup of backupsIn(folder)) await attempt(backup.path, () => cleanBackup(backup, erasedIds))
  }

  for (const folder of [store.dataDir, backupsFolderOf(store.dataDir)]) removeLeftovers(folder)
  if (erasedIds.length === 0) return
  await clean(backupsFolderOf(store.dataDir))
  for (const place of placesEverUsed(store)) {
    await attempt(place, async () => {
      removeLeftovers(ownFolderIn(store, place))
      for (const folder of foldersIn(place)) await clean(folder)
    })
  }
  if (failures[0]) throw failures[0]
}

/** The backup stays in the format of its own version, and is replaced in one step. */
async function cleanBackup({ path, reason }: BackupFile, erasedIds: string[]): Promise<void> {
  if (reason === 'damaged') return
  const ids = JSON.stringify(erasedIds)
  try {
    if (!withFile(path, (db) => db.prepare(`SELECT 1 FROM students WHERE id ${AMONG_IDS}`).get(ids))) return
    const { atime, mtime } = statSync(path)
    await writeInPlace(path, (partPath) => {
      copyFileSync(path, partPath)
      const eraseIn = (db: Database.Database) => {
        setUp(db)
        db.prepare('INSERT OR IGNORE INTO erased_students SELECT value FROM json_each(?)').run(ids)
        db.exec(`${REMOVE_ERASED}; VACUUM`)
        requireWhole(db)
      }
      withFile(partPath, eraseIn, false)
      utimesSync(partPath, atime, mtime)
    })
  } catch (error) {
    // One that has rotted can be neither restored nor cleaned.
    if (statSync(path).size > 0 && asProblem(error).data.code !== 'damagedData') throw error
    if (mentions(path, erasedIds)) removeWithJournal(path)
  }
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
