import { existsSync } from 'node:fs'
import type { WebContents } from 'electron'
import { Problem } from '../../../api/problem'
import { inBackground, inWorker } from '../background'
import { launchFolder } from '../../launch-folder'
import { deskLock } from '../lock/desk-lock'
import { leaveBehind } from './data-folder'
import { dataFolderIn, pointTo } from './move'
import { backupsFolderOf } from '../database/backup-files'
import type { Store } from '../database/store'
import { chooseFolder, likelyStick } from './choosing'
import { chore } from './chores'
import { restoreLookedAt } from './copies'
import { forgetCheck } from './data-check'

/** The ways out of data that will not open need its PIN, which the lock finds even then. */
export function inRescue<Rest extends unknown[], Result>(handler: (store: Store, ...rest: Rest) => Result) {
  return (store: Store, ...rest: Rest) => {
    const pc = launchFolder().openOn
    if (pc) throw new Problem('openOnAnotherPc', { pc })
    if (deskLock.isLocked(store)) throw new Problem('locked')
    return handler(store, ...rest)
  }
}

function carryOnIn(store: Store, dataDir: string, mustExist = true): void {
  store.switchTo(dataDir, { mustExist })
  forgetCheck()
}

export function restoreCopy(store: Store, input: { pin: string }, page: WebContents): Promise<void> {
  return deskLock.keepingPin(store, async () => {
    await restoreLookedAt(store, input, page)
    carryOnIn(store, store.dataDir)
  })
}

/** Works in another data folder from now on, and leaves this one as it is. False if she cancelled. */
export async function openFolder(store: Store, { title }: { title: string }, page: WebContents) {
  const chosen = await chooseFolder(page, title, likelyStick())
  if (chosen === null) return false
  const dataDir = dataFolderIn(chosen)
  const { home } = launchFolder()
  await chore(page, 'look', async () => {
    await inWorker(dataDir, 'tryOpening', undefined)
    if (!existsSync(store.path)) leaveBehind(home)
    await pointTo(home, dataDir)
    carryOnIn(store, dataDir)
  })
  return true
}

/** Damaged data is kept among the backups. Data whose drive is missing is left where it is, and is not forgotten. */
export function startAfresh(store: Store, _input: undefined, page: WebContents): Promise<void> {
  const { home } = launchFolder()
  return chore(page, 'restore', () =>
    deskLock.keepingPin(store, async () => {
      if (existsSync(store.path)) await inBackground(store, 'setDamagedAside', undefined)
      const isHere = existsSync(backupsFolderOf(store.dataDir))
      if (!isHere) leaveBehind(home)
      carryOnIn(store, isHere ? store.dataDir : home, false)
    }),
  )
}

/** Gives this PC a copy of the data that another PC has open, to work in from now on. It carries the PIN with it. */
export async function takeOwnCopy(store: Store, _input: undefined, page: WebContents): Promise<void> {
  const folder = launchFolder()
  if (!folder.openOn) throw new Problem('badRequest', { detail: 'the data is not open on another PC' })
  await chore(page, 'backup', (job) => inWorker(store.dataDir, 'copyForThisPc', folder.ownCopy, job))
  Object.assign(folder, { home: folder.ownCopy, dataDir: folder.ownCopy, openOn: null })
  deskLock.keepSpareIn(folder.ownCopy)
  carryOnIn(store, folder.ownCopy)
}
