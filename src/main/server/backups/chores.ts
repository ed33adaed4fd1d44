import type { JobName } from '../../../api/events'
import type { ProblemData } from '../../../api/problem'
import { inBackground, inWorker } from '../background'
import { asProblem, isDamage } from '../problems'
import { freshErasuresOf } from './erasing'
import { salvage } from '../salvage'
import { Mutex } from '../database/mutex'
import { keptFor } from '../caller'
import type { Context } from '../handler'
import { runJob } from '../jobs'
import type { Job } from '../progress'
import type { Server } from '../server'
import { checkAgain, whenChecked } from './data-check'

const choresOf = keptFor(() => ({
  /** No two pieces of work on the backups overlap, or a copy might keep a child who was erased meanwhile. */
  mutex: new Mutex(),
  trouble: null as ProblemData | null,
  news: null as ProblemData | null,
}))

/** What went wrong in the last upkeep. */
export const troubleWithBackups = (server: Server) => choresOf(server).trouble

/** Keeps something for the page to say when it next asks. */
export function announce(server: Server, problem: ProblemData): void {
  choresOf(server).news = problem
}

/** It was about data that has now been replaced. */
export function forgetTrouble(server: Server): void {
  Object.assign(choresOf(server), { trouble: null, news: null })
}

export function takeNews(server: Server): ProblemData | null {
  const { news } = choresOf(server)
  choresOf(server).news = null
  return news
}

/** Work that the teacher has asked for, and waits for. */
export function chore<Result>({ server, caller }: Context, name: JobName, work: (job: Job) => Promise<Result>) {
  const { mutex } = choresOf(server)
  return runJob(caller, { name, canCancel: name !== 'erase' }, (job) => mutex.runExclusive(() => work(job)))
}

/** Finishes any erasing, and makes the backups that are due. Play goes on meanwhile. */
export function upkeep(server: Server): Promise<void> {
  const { store } = server
  const chores = choresOf(server)
  const clean = () =>
    freshErasuresOf(store).length > 0
      ? inBackground(server, 'finishErasing', undefined)
      : inWorker(server, 'cleanBackups', undefined)
  return chores.mutex.runExclusive(async () => {
    await whenChecked(server)
    await store.mutex.whenFree()
    // If the data will not open, the screen is already saying so.
    if (!salvage(() => store.db)) return
    const failures: ProblemData[] = []
    for (const step of [clean, () => inWorker(server, 'backUpIfDue', undefined)]) {
      try {
        await store.mutex.whenFree()
        await step().catch(async (error) => {
          if (!isDamage(error) || !(await checkAgain(server))) throw error
          await step()
        })
      } catch (error) {
        failures.push(asProblem(error).data)
      }
    }
    const latest = failures.findLast(({ code }) => code !== 'busy') ?? null
    if (latest?.code !== chores.trouble?.code) chores.news = latest
    chores.trouble = latest
  })
}
