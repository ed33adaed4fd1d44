import { existsSync } from 'node:fs'
import { Problem } from '../../../api/problem'
import { inBackground, inWorker } from '../background'
import { leaveBehind } from './data-folder'
import { dataFolderIn, pointTo } from './move'
import { backupsFolderOf } from '../database/backup-files'
import type { Store } from '../database/store'
import type { OwnContext } from '../handler'
import type { Server } from '../server'
import { chooseFolder, likelyStick } from './choosing'
import { chore } from './chores'
import { restoreLookedAt } from './copies'
import { forgetCheck } from './data-check'

/** The ways out of data that will not open need its PIN, which the lock finds even then. */
export function inRescue<Input, Result>(handler: (store: Store, input: Input, context: OwnContext) => Result) {
  return (store: Store, input: Input, context: OwnContext) => {
    const pc = context.server.folder.openOn
    if (pc) throw new Problem('openOnAnotherPc', { pc })
    if (context.caller.lock.isLocked(store)) throw new Problem('locked')
    return handler(store, input, context)
  }
}

function carryOnIn(server: Server, dataDir: string, mustExist = true): void {
  server.store.switchTo(dataDir, { mustExist })
  forgetCheck(server)
}

export function restoreCopy(store: Store, input: { pin: string }, context: OwnContext): Promise<void> {
  return context.caller.lock.keepingPin(store, async () => {
    await restoreLookedAt(store, input, context)
    carryOnIn(context.server, store.dataDir)
  })
}

/** Works in another data folder from now on, and leaves this one as it is. False if she cancelled. */
export async function openFolder(store: Store, { title }: { title: string }, context: OwnContext) {
  const chosen = await chooseFolder(context, title, likelyStick())
  if (chosen === null) return false
  const dataDir = dataFolderIn(chosen)
  const { home } = context.server.folder
  await chore(context, 'look', async () => {
    await inWorker(context.server, 'tryOpening', dataDir)
    if (!existsSync(store.path)) leaveBehind(home)
    await pointTo(home, dataDir)
    carryOnIn(context.server, dataDir)
  })
  return true
}

/** Damaged data is kept among the backups. Data whose drive is missing is left where it is, and is not forgotten. */
export function startAfresh(store: Store, _input: undefined, context: OwnContext): Promise<void> {
  const { home } = context.server.folder
  return chore(context, 'restore', () =>
    context.caller.lock.keepingPin(store, async () => {
      if (existsSync(store.path)) await inBackground(context.server, 'setDamagedAside', undefined)
      const isHere = existsSync(backupsFolderOf(store.dataDir))
      if (!isHere) leaveBehind(home)
      carryOnIn(context.server, isHere ? store.dataDir : home, false)
    }),
  )
}

/** Gives this PC a copy of the data that another PC has open, to work in from now on. It carries the PIN with it. */
export async function takeOwnCopy(_store: Store, _input: undefined, context: OwnContext): Promise<void> {
  const folder = context.server.folder
  if (!folder.openOn) throw new Problem('badRequest', { detail: 'the data is not open on another PC' })
  await chore(context, 'backup', (job) => inWorker(context.server, 'copyForThisPc', folder.ownCopy, job))
  Object.assign(folder, { home: folder.ownCopy, dataDir: folder.ownCopy, openOn: null })
  carryOnIn(context.server, folder.ownCopy)
}
