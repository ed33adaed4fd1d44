import { mkdirSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { safeFileName } from '../files'
import { codeOf } from '../problems'
import { backupsFolderOf, namesIn } from '../database/backup-files'
import { makeFolder } from '../database/disk'
import type { Store } from '../database/store'
import { salvage } from '../salvage'

export type PlaceRole = 'second' | 'stick'

export const OUR_FOLDER = 'Tablebrook backups'

export function placeOf(store: Store, role: PlaceRole): string | undefined {
  return store.get<{ path: string }>('SELECT path FROM local_backup_places WHERE role = ? AND is_used', role)?.path
}

export function setPlace(store: Store, role: PlaceRole, path: string | null): void {
  store.transaction(() => {
    store.run('UPDATE local_backup_places SET is_used = 0 WHERE role = ?', role)
    if (path !== null) store.run('REPLACE INTO local_backup_places VALUES (?, ?, 1)', role, path)
  })
}

/** Several PCs may share a stick or a network folder, and none may thin out another's backups. */
export function ownFolderIn(store: Store, place: string): string {
  const pcId = salvage(() => store.pcId()) ?? ''
  return join(place, OUR_FOLDER, `${safeFileName(hostname())} ${pcId.slice(0, 6)}`.trim())
}

/** The place itself is never made: if it is missing, so is its drive. */
export function makeOwnFolderIn(store: Store, place: string): string {
  const folder = ownFolderIn(store, place)
  for (const one of [join(place, OUR_FOLDER), folder]) {
    try {
      mkdirSync(one)
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error
    }
  }
  return folder
}

export function placesEverUsed(store: Store): string[] {
  return store.all<{ path: string }>('SELECT DISTINCT path FROM local_backup_places').map(({ path }) => path)
}

/** The folders of every PC that backs up to a place. */
export function foldersIn(place: string): string[] {
  return namesIn(join(place, OUR_FOLDER)).map((name) => join(place, OUR_FOLDER, name))
}

export function makeBackupsFolder(store: Store): string {
  makeFolder(backupsFolderOf(store.dataDir))
  return backupsFolderOf(store.dataDir)
}
