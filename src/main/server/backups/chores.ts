import type { WebContents } from 'electron'
import type { JobName } from '../../../api/events'
import type { ProblemData } from '../../../api/problem'
import { inBackground, inWorker } from '../background'
import { asProblem, isDamage } from '../problems'
import { freshErasuresOf } from './erasing'
import { placeOf } from './places'
import { salvage } from '../salvage'
import type { Store } from '../database/store'
import { Mutex } from '../database/mutex'
import { runJob, type Job } from '../jobs'
import { checkAgain, whenChecked } from './data-check'

const UPKEEP_EVERY_MS = 15 * 60_000

/** No two pieces of work on the backups overlap, or a copy might keep a child who was erased meanwhile. */
const chores = new Mutex()

let trouble: ProblemData | null = null
let news: ProblemData | null = null

/** What went wrong in the last upkeep. */
export const troubleWithBackups = () => trouble

/** Keeps something for the page to say when it next asks. */
export function announce(problem: ProblemData): void {
  news = problem
}

/** It was about data that has now been replaced. */
export function forgetTrouble(): void {
  trouble = news = null
}

export function takeNews(): ProblemData | null {
  const taken = news
  news = null
  return taken
}

/** Work that the teacher has asked for, and waits for. */
export function chore<Result>(page: WebContents, name: JobName, work: (job: Job) => Promise<Result>): Promise<Result> {
  return runJob(page, { name, canCancel: name !== 'erase' }, (job) => chores.runExclusive(() => work(job)))
}

/** Finishes any erasing, and makes the backups that are due. Play goes on meanwhile. */
export function upkeep(store: Store): Promise<void> {
  const clean = () =>
    freshErasuresOf(store).length > 0
      ? inBackground(store, 'finishErasing', undefined)
      : inWorker(store.dataDir, 'cleanBackups', undefined)
  return chores.runExclusive(async () => {
    await whenChecked(store)
    await store.mutex.whenFree()
    // If the data will not open, the screen is already saying so.
    if (!salvage(() => store.db)) return
    const failures: ProblemData[] = []
    for (const step of [clean, () => inWorker(store.dataDir, 'backUpIfDue', undefined)]) {
      try {
        await store.mutex.whenFree()
        await step().catch(async (error) => {
          if (!isDamage(error) || !(await checkAgain(store))) throw error
          await step()
        })
      } catch (error) {
        failures.push(asProblem(error).data)
      }
    }
    const latest = failures.findLast(({ code }) => code !== 'busy') ?? null
    if (latest?.code !== trouble?.code) news = latest
    trouble = latest
  })
}

export function keepUp(store: Store): void {
  void upkeep(store)
  setInterval(upkeep, UPKEEP_EVERY_MS, store)
}

/** On a PC that is wiped tonight, the second folder is all that will be left of the last quarter of an hour. */
export async function windDown(store: Store): Promise<void> {
  if (salvage(() => placeOf(store, 'second'))) await upkeep(store)
}
