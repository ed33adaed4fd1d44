import { Problem } from '../../../api/problem'
import type { Change, Join } from '../../../api/backups'
import { matchesHash } from '../lock/secret'
import { backUpBefore, backUpIfDue, backUpTo } from './backups'
import { backUpByCommand, mergeByCommand } from './commands'
import { cleanBackups, eraseEverywhere, finishErasing } from './erasing'
import { joinRecords } from './merge/join-records'
import { copyForThisPc, moveData } from './move'
import { mendData } from './mend'
import { mergeFile, tryMerge } from './merge/merge-file'
import { undoJoins } from './merge/undo-join'
import { lastGoodBackup, lookInside, restore, setDamagedAside } from './restore'
import { requireSound, requireWhole } from '../database/checked-copy'
import { listClasses } from '../school/classes'
import { Store } from '../database/store'
import type { Task } from '../background/task'
import type { Report } from '../progress'

export interface Offer {
  path: string
  /** The hashes of the copies' PINs that have been given, or are not needed. */
  openedPinHashes: string[]
  /** What she was told that a merge would change. */
  shown?: Change[]
}

/** The file may have been swapped for another since its PIN was asked for. */
const pinCheckOf = (offer: Offer) => (pinHash: string) => {
  if (!offer.openedPinHashes.includes(pinHash)) throw new Problem('wrongCopyPin')
}

/** Also gives the offer as it stands once `pin` has opened the copies that it fits. */
async function previewMerge(store: Store, { pin, ...offer }: Offer & { pin: string }, report: Report) {
  const openedPinHashes = [...offer.openedPinHashes]
  const requirePin = (pinHash: string) => {
    if (pin && !openedPinHashes.includes(pinHash) && matchesHash(pin, pinHash)) openedPinHashes.push(pinHash)
    pinCheckOf({ ...offer, openedPinHashes })(pinHash)
  }
  const outcome = await tryMerge(store, offer.path, requirePin, report)
  return { outcome, offer: { path: offer.path, openedPinHashes, shown: outcome.details } }
}

export const backupTasks = {
  backUpByCommand,
  backUpIfDue,
  backUpTo,
  cleanBackups,
  copyForThisPc,
  eraseEverywhere,
  finishErasing,
  lastGoodBackup,
  lookInside,
  mendData,
  mergeByCommand,
  moveData,
  previewMerge,
  setDamagedAside,
  undoJoins,
  mergeFile: (store: Store, offer: Offer, report: Report) =>
    mergeFile(store, offer.path, pinCheckOf(offer), report, offer.shown),
  restore: (store: Store, offer: Offer, report: Report) => restore(store, offer.path, pinCheckOf(offer), report),
  requireSound: (store: Store) => requireSound(store.db),
  requireWhole: (store: Store) => requireWhole(store.db),
  tryOpening(_store: Store, dataDir: string) {
    const other = new Store(dataDir, undefined, { mustExist: true })
    try {
      listClasses(other)
    } finally {
      other.close()
    }
  },
  async joinRecords(store: Store, join: Join, report: Report) {
    if ([...join.classes, ...join.students].some(({ isSame }) => isSame))
      await backUpBefore(store, 'before-join', report)
    joinRecords(store, join, report)
  },
} satisfies Record<string, Task>
