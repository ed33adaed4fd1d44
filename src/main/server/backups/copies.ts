import type { WebContents } from 'electron'
import { Problem } from '../../../api/problem'
import type { Look, Source } from '../../../api/backups'
import { NO_WRONG_TRIES } from '../../../core/pin/pin'
import { inBackground } from '../background'
import type { Offer } from './tasks'
import { matchesHash } from '../lock/secret'
import { pcUptimeMs, withAnotherTry } from '../lock/tries'
import { placeOf } from './places'
import { salvage } from '../salvage'
import { backupsFolderOf, backupsIn } from '../database/backup-files'
import { readPin } from '../lock/pin'
import type { Store } from '../database/store'
import { chooseCopy, likelyStick } from './choosing'
import { chore, forgetTrouble } from './chores'

/** The copy that she last looked inside. Only that one can be restored or merged, so the page names no file. */
let looked: (Look & { pinHash: string | null }) | null = null
let tries = NO_WRONG_TRIES

/** Null if she chose no file. */
export async function look(store: Store, source: Source, page: WebContents): Promise<Look | null> {
  const ownPaths = backupsIn(backupsFolderOf(store.dataDir)).map(({ path }) => path)
  let path: string | null
  if (source.from === 'file') {
    path = await chooseCopy(page, source.title, likelyStick() ?? salvage(() => placeOf(store, 'stick')))
  } else if (source.from === 'lastGood') {
    path = await chore(page, 'look', (job) => inBackground(store, 'lastGoodBackup', undefined, job))
  } else if (ownPaths.includes(source.path)) path = source.path
  else throw new Problem('backupGone')
  if (path === null) return null

  const { pinHash, ...inside } = await chore(page, 'look', (job) => inBackground(store, 'lookInside', path, job))
  const ownPin = salvage(() => readPin(store))
  // An earlier PIN of this very data guards nothing that the present one does not.
  const isGuarded = pinHash !== null && pinHash !== ownPin?.pinHash && !(ownPin && ownPaths.includes(path))
  // Where there is no PIN to keep, a restore brings the copy's along, and that guards it.
  const shown = { ...inside, path, needsPinTo: { merge: isGuarded, restore: isGuarded && ownPin !== undefined } }
  looked = { ...shown, pinHash }
  return shown
}

/** Slows the guessing of a copy's PIN. Gives the function to call if this try was right. */
export function countPinTry(): () => void {
  tries = withAnotherTry(tries, pcUptimeMs())
  return () => void (tries = NO_WRONG_TRIES)
}

/** With no `pin`, a copy that needs one stays locked. */
export function offerTo(action: 'merge' | 'restore', pin?: string): Offer {
  if (!looked) throw new Problem('badRequest', { detail: 'no copy has been looked inside' })
  const { path, pinHash, needsPinTo } = looked
  if (pinHash !== null && needsPinTo[action]) {
    if (pin === undefined) return { path, openedPinHashes: [] }
    const wasRight = countPinTry()
    if (!matchesHash(pin, pinHash)) throw new Problem('wrongCopyPin')
    wasRight()
  }
  return { path, openedPinHashes: pinHash === null ? [] : [pinHash] }
}

export function mergeLookedAt(store: Store, { pin }: { pin: string }, page: WebContents) {
  const offer = offerTo('merge', pin)
  return chore(page, 'merge', (job) => inBackground(store, 'mergeFile', offer, job))
}

export function restoreLookedAt(store: Store, { pin }: { pin: string }, page: WebContents) {
  const offer = offerTo('restore', pin)
  return chore(page, 'restore', (job) => inBackground(store, 'restore', offer, job).then(forgetTrouble))
}
