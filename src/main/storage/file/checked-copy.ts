import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import type { Report } from '../../background/task'
import { salvage } from '../../salvage'
import { journalOf, partPathOf, removeWithJournal } from './backup-files'
import { flush, renamePatiently } from './disk'

/** "TBrk" */
export const APPLICATION_ID = 0x5442726b

const PAGES_A_STEP = 1000

/** A short look at a file, which is never made or changed unless `readonly` is turned off. */
export function withFile<Result>(path: string, use: (db: Database.Database) => Result, readonly = true): Result {
  const db = new Database(path, { readonly, fileMustExist: true })
  try {
    return use(db)
  } finally {
    db.close()
  }
}

/** An empty file would pass SQLite's own check, so the mark is checked too. */
export function requireWhole(db: Database.Database): void {
  const isOurs = db.pragma('application_id', { simple: true }) === APPLICATION_ID
  if (!isOurs || db.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw new Problem('damagedData')
}

/**
 * Copies a database as it stands at one moment, even while others write to it, since it is locked only for a step at a
 * time. Onto an existing database the copy is one transaction.
 */
export async function copyPages(fromPath: string, toPath: string, report?: Report): Promise<void> {
  const source = new Database(fromPath, { readonly: true, fileMustExist: true })
  try {
    const { totalPages } = await source.backup(toPath, {
      progress(pages) {
        report?.(1 - pages.remainingPages / pages.totalPages)
        return PAGES_A_STEP
      },
    })
    // That is how it reports a lock that it never got.
    if (totalPages === 0) throw new Problem('busy')
  } finally {
    source.close()
  }
}

/** Gives a finished file its name, in a way that lasts through a power cut. */
export function putInPlace(partPath: string, path: string): void {
  flush(partPath, 'r+')
  rmSync(journalOf(partPath), { force: true })
  renamePatiently(partPath, path)
  try {
    flush(dirname(path), 'r')
  } catch {
    // Windows, and some network drives, cannot flush a folder.
  }
}

/** The path comes to hold the whole of what `write` wrote, or stays as it was. */
export async function writeInPlace(path: string, write: (partPath: string) => Promise<void> | void): Promise<void> {
  const partPath = partPathOf(path)
  try {
    removeWithJournal(partPath)
    await write(partPath)
    putInPlace(partPath, path)
  } catch (error) {
    // Whatever stopped the write may stop this too, and must not be hidden by it.
    salvage(() => removeWithJournal(partPath))
    throw error
  }
}

/** A copy that has been read back and found whole. */
export function writeCheckedCopy(fromPath: string, path: string, report?: Report): Promise<void> {
  return writeInPlace(path, async (partPath) => {
    await copyPages(fromPath, partPath, (share) => {
      // The last step waits for the disk while it holds the data's lock, so it must find little left to write.
      flush(partPath, 'r+')
      report?.(share)
    })
    report?.(null)
    withFile(partPath, requireWhole)
    report?.(null)
  })
}
