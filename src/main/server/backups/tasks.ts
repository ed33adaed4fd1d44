import { Problem } from '../../../api/problem'
import type { Join } from '../../../api/backups'
import { backUpBefore, backUpIfDue, backUpTo } from './backups'
import { cleanBackups, eraseEverywhere, finishErasing } from './erasing'
import { joinRecords } from './merge/join-records'
import { copyForThisPc, moveData } from './move'
import { mendData } from './mend'
import { mergeFile } from './merge/merge-file'
import { lastGoodBackup, lookInside, restore, setDamagedAside } from './restore'
import { requireSound, requireWhole } from '../database/checked-copy'
import { listClasses } from '../school/classes'
import type { Store } from '../database/store'
import type { Report, Task } from '../background/task'

export interface Offer {
  path: string
  /** The hash of the copy's PIN, once that PIN has been given or is not needed. */
  openedPinHash: string | null
}

/** The file may have been swapped for another since its PIN was asked for. */
const pinCheckOf = (offer: Offer) => (pinHash: string) => {
  if (pinHash !== offer.openedPinHash) throw new Problem('wrongCopyPin')
}

export const backupTasks = {
  backUpIfDue,
  backUpTo,
  cleanBackups,
  copyForThisPc,
  eraseEverywhere,
  finishErasing,
  lastGoodBackup,
  lookInside,
  mendData,
  moveData,
  setDamagedAside,
  mergeFile: (store: Store, offer: Offer, report: Report) => mergeFile(store, offer.path, pinCheckOf(offer), report),
  restore: (store: Store, offer: Offer, report: Report) => restore(store, offer.path, pinCheckOf(offer), report),
  requireSound: (store: Store) => requireSound(store.db),
  requireWhole: (store: Store) => requireWhole(store.db),
  tryOpening: (store: Store) => void listClasses(store),
  async joinRecords(store: Store, join: Join, report: Report) {
    if ([...join.classes, ...join.students].some(({ isSame }) => isSame))
      await backUpBefore(store, 'before-join', report)
    joinRecords(store, join, report)
  },
} satisfies Record<string, Task>
