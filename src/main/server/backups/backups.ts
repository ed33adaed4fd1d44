import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { phrase, Problem } from '../../../api/problem'
import { thinnedOut, type BackupReason } from '../../../core/backups/thinning'
import type { Report } from '../progress'
import { localDay } from '../local-day'
import { causeOf, fileProblem, isDamage } from '../problems'
import { salvage } from '../salvage'
import {
  backupsFolderOf,
  backupsIn,
  nextBackupPath,
  removeLeftovers,
  removeWithJournal,
} from '../database/backup-files'
import { withFile, writeCheckedCopy } from '../database/checked-copy'
import { bearsOurMark } from '../database/header'
import { databasePathOf } from '../database/open'
import type { Store } from '../database/store'
import { makeBackupsFolder, makeOwnFolderIn, placeOf, setPlace, type PlaceRole } from './places'

const MOST_RESTARTS = 5
const ANY_REAL_CLASS = 'SELECT 1 FROM classes WHERE NOT is_sample'

/** Tells a fault of the data, or a Cancel, from a fault of the place that is being written to. */
export async function writingTo<Result>(
  write: () => Promise<Result>,
  describe: (error: unknown) => Problem,
): Promise<Result> {
  try {
    return await write()
  } catch (error) {
    throw error instanceof Problem || isDamage(error) ? error : describe(error)
  }
}

async function backUpInto(store: Store, folder: string, reason: BackupReason, report?: Report, fromPath = store.path) {
  removeLeftovers(folder)
  const path = nextBackupPath(folder, reason, store.now())
  await writeCheckedCopy(fromPath, path, report)
  for (const old of thinnedOut(backupsIn(folder))) removeWithJournal(old.path)
  return path
}

/** Opening it first undoes a write that was cut off, and upgrades it, which a read-only copier cannot. */
const requireOpen = (store: Store) => store.get('SELECT 1 FROM classes')

/** What comes after this must not happen if it fails. */
export function backUpBefore(store: Store, reason: BackupReason, report: Report): Promise<string> {
  requireOpen(store)
  return writingTo(
    () => backUpInto(store, makeBackupsFolder(store), reason, () => report(null)),
    (error) => new Problem('backupFailed', { detail: causeOf(error) }, { cause: error }),
  )
}

/** A checked copy under any name. It replaces an earlier backup of that name, but no other file. */
export function backUpAs(store: Store, path: string, report?: Report): Promise<void> {
  requireOpen(store)
  return writingTo(
    async () => {
      if (!statSync(dirname(path)).isDirectory() || existsSync(path)) requireReplaceable(store, path)
      await writeCheckedCopy(store.path, path, report)
    },
    (error) => fileProblem('cannotWrite', path, error),
  )
}

function requireReplaceable(store: Store, path: string): void {
  if (realpathSync(path) === realpathSync(store.path)) throw new Problem('notABackupPath', { path })
  const file = statSync(path)
  if (!file.isFile() || (file.size > 0 && !bearsOurMark(path))) throw new Problem('fileInTheWay', { path })
  // A nightly backup must outlive a PC that was wiped, or a mistyped --data-dir.
  if (!store.get(ANY_REAL_CLASS) && salvage(() => withFile(path, (db) => db.prepare(ANY_REAL_CLASS).get()))) {
    throw new Problem('cannotWrite', { path, detail: phrase('holdsFullerBackup') })
  }
}

interface PlaceOrder {
  role: PlaceRole
  path: string
  /** A folder with a copy of the data, to be read in its place. */
  snapshotDir?: string | null
}

/** Backs up to a stick or a second folder. The place is remembered only once a backup has reached it. */
export async function backUpTo(store: Store, { role, path, snapshotDir }: PlaceOrder, report?: Report) {
  requireOpen(store)
  const fromPath = databasePathOf(snapshotDir ?? store.dataDir)
  await writingTo(
    () => backUpInto(store, makeOwnFolderIn(store, path), role === 'stick' ? 'manual' : 'daily', report, fromPath),
    (error) => fileProblem('cannotWrite', path, error),
  )
  // A backup to a stick is the way to rescue data from a full or read-only disk, and has then still worked.
  if (role === 'second') setPlace(store, role, path)
  else if (placeOf(store, role) !== path) salvage(() => setPlace(store, role, path))
}

function isDue(store: Store, folder: string): boolean {
  const latest = backupsIn(folder).find(({ reason }) => reason === 'daily')
  if (latest?.day !== localDay(store.now())) return true
  // A backup that is dated after now was made before the clock was set back, so its time says nothing.
  const madeMs = statSync(latest.path).mtimeMs
  return madeMs > Date.now() + 5000 || statSync(store.path).mtimeMs > madeMs
}

/** Each write starts a copy again. One that cannot end between two moves waits for a later upkeep, and spares the disk. */
function givingWay(): Report {
  let [lastShare, restarts] = [-1, 0]
  return (share) => {
    if (share === null) return
    if (share <= lastShare && (restarts += 1) > MOST_RESTARTS) throw new Problem('busy')
    lastShare = share
  }
}

/** Backs up wherever there is no backup of today, or the data has changed since. One place failing stops no other. */
export async function backUpIfDue(store: Store): Promise<void> {
  if (!store.get(ANY_REAL_CLASS)) return
  const backUp = async (folder: string) => isDue(store, folder) && backUpInto(store, folder, 'daily', givingWay())
  const second = placeOf(store, 'second')
  try {
    await writingTo(
      () => backUp(makeBackupsFolder(store)),
      (error) => fileProblem('cannotWrite', backupsFolderOf(store.dataDir), error),
    )
  } finally {
    if (second) {
      await writingTo(
        () => backUp(makeOwnFolderIn(store, second)),
        (error) => new Problem('secondFolderFailed', { path: second, detail: causeOf(error) }, { cause: error }),
      )
    }
  }
}
