import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Problem } from '../../../api/problem'
import { partPathOf, removeWithJournal } from '../database/backup-files'
import { makeFolder } from '../database/disk'
import { databasePathOf } from '../database/open'
import type { Store } from '../database/store'
import type { Job } from '../progress'
import { salvage } from '../salvage'
import type { Server } from '../server'

/** A megabyte, which holds a move up for a millisecond or two. */
const PAGES_A_STEP = 250
/** The last step waits for the disk, so the copy never gets further ahead of it than this. */
const MOST_PAGES_UNFLUSHED = 4000

/**
 * For a chore that reads all the data while other callers may be playing. Checking the data would lock their moves out
 * for seconds, and each move would start a backup again. So the work is given a data folder with a copy to read.
 * It is given null if nobody else is there, or if the disk has no room for a copy.
 */
export async function withSnapshot<Result>(
  { store, callers }: Server,
  job: Job,
  work: (snapshotDir: string | null) => Promise<Result>,
): Promise<Result> {
  if (callers.length < 2) return work(null)
  const folder = partPathOf(join(store.dataDir, 'snapshot'))
  const remove = () => salvage(() => removeWithJournal(folder))
  try {
    await store.mutex.runShared(() => copyBetweenMoves(store, folder, job))
  } catch {
    remove()
    job.signal.throwIfAborted()
    return work(null)
  }
  try {
    return await work(folder)
  } finally {
    // Freeing a large file takes long enough to be felt. What is left goes at the next upkeep.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined)
  }
}

/** SQLite puts what a connection writes into a copy that the same connection is making, so no move starts it again. */
async function copyBetweenMoves(store: Store, folder: string, { signal }: Job): Promise<void> {
  makeFolder(folder)
  const file = await open(databasePathOf(folder), 'w')
  let flushing: Promise<unknown> | null = null
  let flushedPages = 0
  try {
    const { totalPages } = await store.db.backup(databasePathOf(folder), {
      progress({ totalPages, remainingPages }) {
        signal.throwIfAborted()
        const copiedPages = totalPages - remainingPages
        // A flush that fails here fails in the last step too.
        flushing ??= file
          .sync()
          .catch(() => undefined)
          .then(() => ([flushedPages, flushing] = [copiedPages, null]))
        return copiedPages - flushedPages < MOST_PAGES_UNFLUSHED ? PAGES_A_STEP : 0
      },
    })
    if (totalPages === 0) throw new Problem('busy')
  } finally {
    await file.close()
  }
}
