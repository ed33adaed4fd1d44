import { Problem } from '../../../api/problem'
import type { Look, Source } from '../../../api/backups'
import { NO_WRONG_TRIES, type WrongTries } from '../../../core/pin/pin'
import { inBackground } from '../background'
import type { Offer } from './tasks'
import { matchesHash } from '../lock/secret'
import { pcUptimeMs, withAnotherTry } from '../lock/tries'
import { placeOf } from './places'
import { salvage } from '../salvage'
import { backupsFolderOf, backupsIn } from '../database/backup-files'
import { readPin } from '../lock/pin'
import type { Store } from '../database/store'
import type { Caller } from '../caller'
import type { Context } from '../handler'
import type { Server } from '../server'
import { chooseCopy, likelyStick } from './choosing'
import { chore, forgetTrouble } from './chores'

/** The copy that she last looked inside. Only that one can be restored or merged, so the page names no file. */
const lookedAt = new WeakMap<Caller, Look & { pinHash: string | null }>()
const wrongTries = new WeakMap<Server, WrongTries>()

/** Null if she chose no file. */
export async function look(store: Store, source: Source, context: Context): Promise<Look | null> {
  const ownPaths = backupsIn(backupsFolderOf(store.dataDir)).map(({ path }) => path)
  let path: string | null
  if (source.from === 'file') {
    path = await chooseCopy(context, source.title, likelyStick() ?? salvage(() => placeOf(store, 'stick')))
  } else if (source.from === 'lastGood') {
    path = await chore(context, 'look', (job) => inBackground(context.server, 'lastGoodBackup', undefined, job))
  } else if (ownPaths.includes(source.path)) path = source.path
  else throw new Problem('backupGone')
  if (path === null) return null

  const { pinHash, ...inside } = await chore(context, 'look', (job) =>
    inBackground(context.server, 'lookInside', path, job),
  )
  const ownPin = salvage(() => readPin(store))
  // An earlier PIN of this very data guards nothing that the present one does not.
  const isGuarded = pinHash !== null && pinHash !== ownPin?.pinHash && !(ownPin && ownPaths.includes(path))
  // Where there is no PIN to keep, a restore brings the copy's along, and that guards it.
  const shown = { ...inside, path, needsPinTo: { merge: isGuarded, restore: isGuarded && ownPin !== undefined } }
  lookedAt.set(context.caller, { ...shown, pinHash })
  return shown
}

/** Slows the guessing of a copy's PIN. Gives the function to call if this try was right. */
export function countPinTry(server: Server): () => void {
  wrongTries.set(server, withAnotherTry(wrongTries.get(server) ?? NO_WRONG_TRIES, pcUptimeMs()))
  return () => void wrongTries.delete(server)
}

/** With no `pin`, a copy that needs one stays locked. */
export function offerTo({ server, caller }: Context, action: 'merge' | 'restore', pin?: string): Offer {
  const looked = lookedAt.get(caller)
  if (!looked) throw new Problem('badRequest', { detail: 'no copy has been looked inside' })
  const { path, pinHash, needsPinTo } = looked
  if (pinHash !== null && needsPinTo[action]) {
    if (pin === undefined) return { path, openedPinHashes: [] }
    const wasRight = countPinTry(server)
    if (!matchesHash(pin, pinHash)) throw new Problem('wrongCopyPin')
    wasRight()
  }
  return { path, openedPinHashes: pinHash === null ? [] : [pinHash] }
}

export function mergeLookedAt(_store: Store, { pin }: { pin: string }, context: Context) {
  const offer = offerTo(context, 'merge', pin)
  return chore(context, 'merge', (job) => inBackground(context.server, 'mergeFile', offer, job))
}

export function restoreLookedAt(_store: Store, { pin }: { pin: string }, context: Context) {
  const offer = offerTo(context, 'restore', pin)
  return chore(context, 'restore', (job) =>
    inBackground(context.server, 'restore', offer, job).then(() => forgetTrouble(context.server)),
  )
}
