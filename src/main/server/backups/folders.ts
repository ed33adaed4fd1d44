import { existsSync } from 'node:fs'
import type { WebContents } from 'electron'
import type { BackupPlace, Safekeeping } from '../../../api/backups'
import { inWorker } from '../background'
import { launchFolder } from '../../launch-folder'
import { ownFolderIn, placeOf, type PlaceRole } from './places'
import { salvage } from '../salvage'
import { backupsFolderOf, backupsIn } from '../database/backup-files'
import type { Store } from '../database/store'
import { chooseFolder, likelyStick } from './choosing'
import { chore, troubleWithBackups, upkeep } from './chores'

function describePlace(store: Store, role: PlaceRole): BackupPlace | null {
  const path = placeOf(store, role)
  if (path === undefined) return null
  const [latest] = salvage(() => backupsIn(ownFolderIn(store, path))) ?? []
  return { path, isReachable: existsSync(path), latestMs: latest?.timeMs ?? null }
}

export function describeSafekeeping(store: Store): Safekeeping {
  const { beside } = launchFolder()
  return {
    dataDir: store.dataDir,
    canGoPortable: beside !== null && beside !== store.dataDir,
    backups: backupsIn(backupsFolderOf(store.dataDir)).map(({ path, timeMs, reason }) => ({ path, timeMs, reason })),
    second: describePlace(store, 'second'),
    stick: describePlace(store, 'stick'),
    trouble: troubleWithBackups(),
  }
}

/** The stick that was used before is not asked about again, unless she wants another. False if she cancelled. */
export async function backUpToPlace(
  store: Store,
  { role, title, isAnother }: { role: PlaceRole; title: string; isAnother: boolean },
  page: WebContents,
): Promise<boolean> {
  const known = isAnother ? undefined : placeOf(store, role)
  const path = known && existsSync(known) ? known : await chooseFolder(page, title, likelyStick())
  if (path === null) return false
  await chore(page, 'backup', (job) => inWorker(store.dataDir, 'backUpTo', { role, path }, job))
  if (troubleWithBackups()) await upkeep(store)
  return true
}

/** False if she cancelled. */
export async function moveFolder(store: Store, { title }: { title: string | null }, page: WebContents) {
  const { home, beside } = launchFolder()
  const to = title === null ? beside : await chooseFolder(page, title)
  if (to === null) return false
  await chore(page, 'move', (job) =>
    store.mutex.runExclusive(async () => {
      store.close()
      store.switchTo(await inWorker(store.dataDir, 'moveData', { home, to }, job), { mustExist: true })
    }),
  )
  return true
}
