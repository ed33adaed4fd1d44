import { hostname } from 'node:os'
import type { ProblemData } from '../../../api/problem'
import type { Exchanged, SyncStatus } from '../../../api/sync'
import { inBackground } from '../background'
import type { Task } from '../background/task'
import { upkeep } from '../backups/chores'
import { checkAgain, whenChecked } from '../backups/data-check'
import { showIfLong } from '../backups/long-wait'
import { likelyMatchesOf } from '../backups/merge/likely-matches'
import { keptFor } from '../caller'
import { Mutex } from '../database/mutex'
import { DAY_MS } from '../local-day'
import { asProblem, isDamage } from '../problems'
import type { Job } from '../progress'
import { salvage } from '../salvage'
import type { Server } from '../server'
import { exchange, type Side, type Wishes } from './exchange'
import { readLink } from './local/link'
import { outboxSize, waitingIn } from './local/outbox'
import { readAddress } from './postgres/address'
import { lastSyncIn, noteSync, savedAddress, savedPlace } from './saved'
import { syncTasks } from './tasks'

/** One turn to send and one to fetch keep two PCs within a minute of each other. */
const SYNC_EVERY_MS = 20_000
const CLOSING_SYNC_MS = 8000
const LONG_AWAY_DAYS = 14

export const syncingOf = keptFor(() => ({
  /** One exchange at a time. */
  mutex: new Mutex(),
  /** Stops the one that nobody asked for, so that the teacher need not wait for a silent server. */
  background: null as AbortController | null,
  trouble: null as ProblemData | null,
  /** What exchanges have met and mended, until she has read it. */
  news: [] as ProblemData[],
}))

export function sideOf(server: Server, job?: Job): Side {
  const { store } = server
  const run: Side['run'] = async (name, input, { isLong, report = () => undefined } = { isLong: false }) => {
    if (!isLong) {
      await store.mutex.whenFree()
      const task: Task = syncTasks[name]
      return task(store, input as never, () => undefined) as never
    }
    const signal = job?.signal ?? new AbortController().signal
    const work = inBackground(server, name, input as never, { signal, report }) as Promise<never>
    if (!syncingOf(server).background) return work
    // Every call waits for this, so the window says why.
    const show = () => server.tellThisPc('job', { name: 'sync', share: null, canCancel: false })
    return showIfLong(work, show, () => server.tellThisPc('job', null))
  }
  return { dataDir: store.dataDir, pcName: hostname(), now: store.now, run }
}

/** For what the teacher or a command asks. It takes the place of an exchange in the background. */
export function atOnce<Result>(server: Server, work: () => Promise<Result>): Promise<Result> {
  const syncing = syncingOf(server)
  syncing.background?.abort()
  return syncing.mutex.runExclusive(work)
}

/** One exchange, with all that follows from it on this PC. Call it while holding the mutex. */
export async function syncWith(server: Server, address: string, wishes: Wishes): Promise<Exchanged> {
  const { store, folder } = server
  const syncing = syncingOf(server)
  const lastMs = lastSyncIn(folder.home)?.timeMs
  const done = await exchange(sideOf(server, wishes.job), readAddress(address), wishes)
  const days = Math.floor((store.now() - (lastMs ?? Infinity)) / DAY_MS)
  if (days >= LONG_AWAY_DAYS) done.news.push({ code: 'syncCaughtUp', values: { days } })
  await store.mutex.whenFree()
  if (done.received.students > 0 && likelyMatchesOf(store).length > 0)
    done.news.push({ code: 'syncBroughtDoubles', values: {} })
  noteSync(folder.home, { timeMs: store.now(), pcs: done.pcs })
  syncing.trouble = null
  syncing.news = [...new Map([...syncing.news, ...done.news].map((one) => [one.code, one])).values()]
  server.tellThisPc('synced', { hasNewRows: done.received.rows + done.received.erased > 0 })
  // That takes the erased out of the file's unused bytes, and out of the backups.
  if (done.received.erased > 0) await upkeep(server)
  return done
}

/** Syncs with the saved address, if there is one. A failure is kept for the desk to show. */
export async function syncQuietly(server: Server, job: Job): Promise<void> {
  const { store, folder, vault } = server
  if (!savedPlace(folder.home)) return
  try {
    await whenChecked(server)
    await store.mutex.whenFree()
    // If the data will not open, the screen is already saying so.
    const address = salvage(() => readLink(store)) && savedAddress(folder.home, vault)
    if (address) await syncWith(server, address, { job })
  } catch (error) {
    if (job.signal.aborted) return
    if (isDamage(error)) await checkAgain(server)
    syncingOf(server).trouble = asProblem(error).data
    server.tellThisPc('synced', { hasNewRows: false })
  }
}

export function syncInBackground(server: Server): Promise<void> {
  const syncing = syncingOf(server)
  return syncing.mutex.runExclusive(async () => {
    const { signal } = (syncing.background = new AbortController())
    await syncQuietly(server, { signal, report: () => undefined })
    syncing.background = null
  })
}

/** On a PC with no server, a turn only looks for one small file. */
export function keepInStep(server: Server): void {
  void syncInBackground(server).then(() => setTimeout(keepInStep, SYNC_EVERY_MS, server))
}

export function hasWorkToSend({ store, folder }: Server): boolean {
  return savedPlace(folder.home) !== undefined && salvage(() => outboxSize(store) > 0) === true
}

/** A PC that is wiped tonight has no later chance. A server that is away holds the closing up only briefly. */
export function syncBeforeClosing(server: Server): Promise<void> {
  return atOnce(server, async () => {
    const job = { signal: AbortSignal.timeout(CLOSING_SYNC_MS), report: () => undefined }
    if (hasWorkToSend(server)) await syncQuietly(server, job)
  })
}

export function syncStatusOf(server: Server): SyncStatus | null {
  const { store, folder } = server
  if (!readLink(store)) return null
  const { trouble, news } = syncingOf(server)
  const last = lastSyncIn(folder.home)
  const place = savedPlace(folder.home) ?? null
  return { place, syncedMs: last?.timeMs ?? null, pcs: last?.pcs ?? [], waiting: waitingIn(store), trouble, news }
}
