import { Store } from '../database/store'
import type { Job } from '../progress'
import type { Order, Task } from './task'
import { tasks, type Tasks } from './tasks'

/** Runs a task on this thread: in a worker, or for a command, which has nothing else to do meanwhile. */
export async function runHere(order: Order, job?: Pick<Job, 'report'>, now?: () => number): Promise<unknown> {
  const store = new Store(order.dataDir, now, { mustExist: true })
  try {
    const task: Task = tasks[order.name as keyof Tasks]
    return await task(store, order.input as never, (share) => job?.report(share))
  } finally {
    store.close()
  }
}
