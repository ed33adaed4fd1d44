import type { Events } from '../../../api/events'
import { Problem, type ProblemData } from '../../../api/problem'
import { inBackground, inWorker } from '../background'
import { isTeacher } from '../access'
import { keptFor } from '../caller'
import type { Context } from '../handler'
import { readPin } from '../lock/pin'
import type { Server } from '../server'
import { isDamage } from '../problems'
import { takeReturnedData } from './data-folder'
import { salvage } from '../salvage'
import { showIfLong } from './long-wait'

/** `unchecked` data could not be read for another cause, such as a missing drive, which its user will meet too. */
type Verdict = 'sound' | 'unchecked' | Events['dataChecked']

const checksOf = keptFor(() => ({
  latest: null as Promise<Verdict> | null,
  isChecking: false,
  isMending: false,
  hasMendedUntold: false,
}))

/** Checks the data once, in the background. Whatever gives results or saves answers waits for this. */
export function whenChecked(server: Server): Promise<Verdict> {
  return (checksOf(server).latest ??= check(server, 'requireSound'))
}

/** The same for somebody at the screen, who is told why if it takes long. */
export function waitForCheck(server: Server): Promise<Verdict> {
  return shown(server, whenChecked(server))
}

/** After a failure that damage would explain. True if the failed work is now worth another try. */
export async function checkAgain(server: Server): Promise<boolean> {
  const checks = checksOf(server)
  const wasRefused = server.store.isRefused
  if (!checks.latest || !checks.isChecking) checks.latest = check(server, 'requireWhole')
  const verdict = await shown(server, checks.latest)
  return verdict === 'mended' || (verdict === 'sound' && wasRefused)
}

/** The data has been replaced. */
export function forgetCheck(server: Server): void {
  checksOf(server).latest = null
}

/** What the teacher should hear of her data, once. */
export async function takeDataNews(context: Context): Promise<ProblemData | null> {
  const { server } = context
  await whenChecked(server)
  if (!isTeacher(context)) return null
  const checks = checksOf(server)
  if (checks.hasMendedUntold) {
    checks.hasMendedUntold = false
    return { code: 'dataMended', values: {} }
  }
  const path = salvage(() => takeReturnedData(server.folder.home, server.store.dataDir))
  return path ? { code: 'earlierDataBack', values: { path } } : null
}

async function check(server: Server, task: 'requireSound' | 'requireWhole'): Promise<Verdict> {
  const { store } = server
  const checks = checksOf(server)
  checks.isChecking = true
  const verdict = await verdictOn(server, task).finally(() => (checks.isChecking = false))
  if (verdict === 'unchecked') checks.latest = null
  else if (verdict === 'damaged') store.refuse(new Problem('damagedData'))
  else {
    store.refuse(null)
    salvage(() => server.sparePin.follow(readPin(store)))
  }

  checks.hasMendedUntold ||= verdict === 'mended'
  if (verdict === 'mended' || verdict === 'damaged') server.tellThisPc('dataChecked', verdict)
  return verdict
}

async function verdictOn(server: Server, task: 'requireSound' | 'requireWhole'): Promise<Verdict> {
  if (server.folder.openOn) return 'unchecked'
  try {
    await server.store.mutex.whenFree()
    // At a first launch this makes the file, which a worker may not.
    if (task === 'requireSound') void server.store.db
    await inWorker(server, task, undefined)
    return 'sound'
  } catch (error) {
    if (!isDamage(error)) return 'unchecked'
  }
  const checks = checksOf(server)
  checks.isMending = true
  // Every call waits for this, even those of the first screen.
  const mending = inBackground(server, 'mendData', undefined).finally(() => (checks.isMending = false))
  return shown(server, mending).then(
    () => 'mended',
    (error) => (isDamage(error) ? 'damaged' : 'unchecked'),
  )
}

function shown<Result>(server: Server, work: Promise<Result>): Promise<Result> {
  const show = () =>
    server.tellThisPc('job', { name: checksOf(server).isMending ? 'mend' : 'check', share: null, canCancel: false })
  return showIfLong(work, show, () => server.tellThisPc('job', null))
}
