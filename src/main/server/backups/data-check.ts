import { webContents } from 'electron'
import type { Events } from '../../../api/events'
import { Problem, type ProblemData } from '../../../api/problem'
import { inBackground, inWorker } from '../background'
import { launchFolder } from '../../launch-folder'
import { deskLock } from '../lock/desk-lock'
import { isDamage } from '../problems'
import { takeReturnedData } from './data-folder'
import { salvage } from '../salvage'
import type { Store } from '../database/store'
import { tell } from '../../desktop/events'
import { showIfLong } from '../../desktop/long-wait'

/** `unchecked` data could not be read for another cause, such as a missing drive, which its user will meet too. */
type Verdict = 'sound' | 'unchecked' | Events['dataChecked']

let latest: Promise<Verdict> | null = null
let isChecking = false
let isMending = false
let hasMendedUntold = false

/** Checks the data once, in the background. Whatever gives results or saves answers waits for this. */
export function whenChecked(store: Store): Promise<Verdict> {
  return (latest ??= check(store, 'requireSound'))
}

/** The same for somebody at the screen, who is told why if it takes long. */
export function waitForCheck(store: Store): Promise<Verdict> {
  return shown(whenChecked(store))
}

/** After a failure that damage would explain. True if the failed work is now worth another try. */
export async function checkAgain(store: Store): Promise<boolean> {
  const wasRefused = store.isRefused
  if (!latest || !isChecking) latest = check(store, 'requireWhole')
  const verdict = await shown(latest)
  return verdict === 'mended' || (verdict === 'sound' && wasRefused)
}

/** The data has been replaced. */
export function forgetCheck(): void {
  latest = null
}

/** What the teacher should hear of her data, once. */
export async function takeDataNews(store: Store): Promise<ProblemData | null> {
  await whenChecked(store)
  if (deskLock.isLocked(store)) return null
  if (hasMendedUntold) {
    hasMendedUntold = false
    return { code: 'dataMended', values: {} }
  }
  const path = salvage(() => takeReturnedData(launchFolder().home, store.dataDir))
  return path ? { code: 'earlierDataBack', values: { path } } : null
}

async function check(store: Store, task: 'requireSound' | 'requireWhole'): Promise<Verdict> {
  isChecking = true
  const verdict = await verdictOn(store, task).finally(() => (isChecking = false))
  if (verdict === 'unchecked') latest = null
  else if (verdict === 'damaged') store.refuse(new Problem('damagedData'))
  else {
    store.refuse(null)
    salvage(() => deskLock.refreshSpare(store))
  }

  hasMendedUntold ||= verdict === 'mended'
  if (verdict === 'mended' || verdict === 'damaged') tellAll('dataChecked', verdict)
  return verdict
}

async function verdictOn(store: Store, task: 'requireSound' | 'requireWhole'): Promise<Verdict> {
  if (launchFolder().openOn) return 'unchecked'
  try {
    await store.mutex.whenFree()
    // At a first launch this makes the file, which a worker may not.
    if (task === 'requireSound') void store.db
    await inWorker(store.dataDir, task, undefined)
    return 'sound'
  } catch (error) {
    if (!isDamage(error)) return 'unchecked'
  }
  isMending = true
  // Every call waits for this, even those of the first screen.
  return shown(inBackground(store, 'mendData', undefined).finally(() => (isMending = false))).then(
    () => 'mended',
    (error) => (isDamage(error) ? 'damaged' : 'unchecked'),
  )
}

function shown<Result>(work: Promise<Result>): Promise<Result> {
  const show = () => tellAll('job', { name: isMending ? 'mend' : 'check', share: null, canCancel: false })
  return showIfLong(work, show, () => tellAll('job', null))
}

function tellAll<Name extends keyof Events>(event: Name, value: Events[Name]): void {
  for (const page of webContents.getAllWebContents()) tell(page, event, value)
}
