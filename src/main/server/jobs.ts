import type { JobProgress } from '../../api/events'
import { Problem } from '../../api/problem'
import type { Caller } from './caller'
import type { Job } from './progress'

const running = new WeakMap<Caller, AbortController>()

/** Does long work while the caller that asked for it shows its progress. A caller has one job at a time. */
export async function runJob<Result>(
  caller: Caller,
  details: Omit<JobProgress, 'share'>,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  if (running.has(caller)) throw new Problem('jobRunning')
  const controller = new AbortController()
  const report: Job['report'] = (share) => caller.tell('job', { ...details, share })
  running.set(caller, controller)
  report(null)
  try {
    return await work({ signal: controller.signal, report })
  } finally {
    running.delete(caller)
    caller.tell('job', null)
  }
}

export function cancelJob(caller: Caller): void {
  running.get(caller)?.abort(new Problem('cancelled'))
}
