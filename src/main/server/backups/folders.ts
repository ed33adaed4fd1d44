import { existsSync } from 'node:fs'
import type { BackupPlace, Safekeeping } from '../../../api/backups'
import { inWorker } from '../background'
import { ownFolderIn, placeOf, type PlaceRole } from './places'
import { salvage } from '../salvage'
import { backupsFolderOf, backupsIn } from '../database/backup-files'
import type { Store } from '../database/store'
import type { Context } from '../handler'
import type { Server } from '../server'
import { chooseFolder, likelyStick } from './choosing'
import { chore, troubleWithBackups, upkeep } from './chores'
import { withSnapshot } from './snapshot'

function describePlace(store: Store, role: PlaceRole): BackupPlace | null {
  const path = placeOf(store, role)
  if (path === undefined) return null
  const [latest] = salvage(() => backupsIn(ownFolderIn(store, path))) ?? []
  return { path, isReachable: existsSync(path), latestMs: latest?.timeMs ?? null }
}

export function describeSafekeeping(server: Server): Safekeeping {
  const {
    store,
    folder: { beside },
  } = server
  return {
    dataDir: store.dataDir,
    canGoPortable: beside !== null && beside !== store.dataDir,
    backups: backupsIn(backupsFolderOf(store.dataDir)).map(({ path, timeMs, reason }) => ({ path, timeMs, reason })),
    second: describePlace(store, 'second'),
    stick: describePlace(store, 'stick'),
    trouble: troubleWithBackups(server),
  }
}

/** The stick that was used before is not asked about again, unless she wants another. False if she cancelled. */
export async function backUpToPlace(
  store: Store,
  { role, title, isAnother }: { role: PlaceRole; title: string; isAnother: boolean },
  context: Context,
): Promise<boolean> {
  const known = isAnother ? undefined : placeOf(store, role)
  const path = known && existsSync(known) ? known : await chooseFolder(context, title, likelyStick())
  if (path === null) return false
  await chore(context, 'backup', (job) =>
    withSnapshot(context.server, job, (snapshotDir) =>
      inWorker(context.server, 'backUpTo', { role, path, snapshotDir }, job),
    ),
  )
  if (troubleWithBackups(context.server)) await upkeep(context.server)
  return true
}

/** False if she cancelled. */
export async function moveFolder(store: Store, { title }: { title: string | null }, context: Context) {
  const { home, beside } = context.server.folder
  const to = title === null ? beside : await chooseFolder(context, title)
  if (to === null) return false
  await chore(context, 'move', (job) =>
    store.mutex.runExclusive(async () => {
      store.close()
      store.switchTo(await inWorker(context.server, 'moveData', { home, to }, job), { mustExist: true })
    }),
  )
  return true
}
