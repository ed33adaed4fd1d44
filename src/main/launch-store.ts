import { existsSync } from 'node:fs'
import { Problem } from '../api/problem'
import { launchFolder } from './launch-folder'
import { deskLock } from './server/lock/desk-lock'
import { leftBehindBy } from './server/backups/data-folder'
import { salvage } from './server/salvage'
import { backupsFolderOf, backupsIn } from './server/database/backup-files'
import { databasePathOf } from './server/database/open'
import { Store } from './server/database/store'

let store: Store | undefined

/** The one store of this launch. `mayRefill` lets it make the data anew in a folder whose file was deleted. */
export function launchStore({ mayRefill = false } = {}): Store {
  if (store) return store
  const { dataDir, home, openOn } = launchFolder()
  deskLock.keepSpareIn(home)

  // Data that was moved is never made anew where it should be: if it is missing, so is its drive.
  // Backups show that there was data too.
  const hasBackups = salvage(() => backupsIn(backupsFolderOf(dataDir)).length > 0) === true
  const mustExist = dataDir !== home || (hasBackups && (!mayRefill || existsSync(databasePathOf(dataDir))))
  const opened = (store = new Store(dataDir, undefined, { mustExist }))
  if (openOn) store.refuse(new Problem('openOnAnotherPc', { pc: openOn }))

  // A fresh start takes the place of an unplugged drive only once it has a class.
  const leftBehind = leftBehindBy(home)
  if (leftBehind && salvage(() => !opened.get('SELECT 1 FROM classes WHERE NOT is_sample'))) {
    store.switchTo(leftBehind, { mustExist: true })
  }
  return store
}
