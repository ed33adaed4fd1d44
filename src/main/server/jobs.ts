import type { WebContents } from 'electron'
import type { JobProgress } from '../../api/events'
import { Problem } from '../../api/problem'
import { tell } from '../desktop/events'

export interface Job {
  /** Its reason is the problem `cancelled`, which the page does not show as a failure. */
  signal: AbortSignal
  report: (share: JobProgress['share']) => void
}

const running = new WeakMap<WebContents, AbortController>()

/** Does long work while the page that asked for it shows its progress. A page has one job at a time. */
export async function runJob<Result>(
  page: WebContents,
  details: Omit<JobProgress, 'share'>,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  if (running.has(page)) throw new Problem('jobRunning')
  const controller = new AbortController()
  const report: Job['report'] = (share) => tell(page, 'job', { ...details, share })
  running.set(page, controller)
  report(null)
  try {
    return await work({ signal: controller.signal, report })
  } finally {
    running.delete(page)
    tell(page, 'job', null)
  }
}

export function cancelJob(page: WebContents): void {
  running.get(page)?.abort(new Problem('cancelled'))
}
