import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import type { Report } from '../progress'
import { salvage } from '../salvage'
import { journalOf, partPathOf, removeWithJournal } from './backup-files'
import { flush, renamePatiently } from './disk'
import { hasHoleInText } from './holes'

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

/**
 * Finds a sector that was lost, wherever it lay. SQLite alone would not: it reads a zeroed row as an empty one, and a
 * zeroed index as a shorter one.
 */
export function requireSound(db: Database.Database): void {
  requirePasses(db, 'quick_check')
}

/** Also compares each index with its table, which takes about five times as long. */
export function requireWhole(db: Database.Database): void {
  requirePasses(db, 'integrity_check')
}

function requirePasses(db: Database.Database, check: 'quick_check' | 'integrity_check'): void {
  // An empty file would pass SQLite's own check, so the mark is checked too.
  const isOurs = db.pragma('application_id', { simple: true }) === APPLICATION_ID
  if (!isOurs || db.pragma(`main.${check}(1)`, { simple: true }) !== 'ok' || hasHoleInText(db)) {
    throw new Problem('damagedData')
  }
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

/** Changes whenever another connection commits. */
export const dataVersionOf = (db: Database.Database) => db.pragma('data_version', { simple: true })

/** Replaces all that an open database holds, in one step, unless it has been written to since `dataVersion`. */
export async function copyOver(db: Database.Database, dataVersion: unknown, fromPath: string, report?: Report) {
  const schemaVersion = () => db.pragma('schema_version', { simple: true })
  const before = schemaVersion()
  // What another program wrote meanwhile would be in neither copy.
  if (dataVersionOf(db) !== dataVersion) throw new Problem('busy')
  await copyPages(fromPath, db.name, report)
  // A copy that could not commit ends like any other, but only one that did moves this on.
  if (schemaVersion() === before) throw new Problem('busy')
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
