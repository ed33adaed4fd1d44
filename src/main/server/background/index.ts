import { Worker } from 'node:worker_threads'
import { Problem } from '../../../api/problem'
import { logFailure } from '../failure-log'
import type { Store } from '../database/store'
import type { Job } from '../jobs'
import type { Message, Order } from './task'
import type { Tasks } from './tasks'
import workerPath from './worker?modulePath'

type InputOf<Name extends keyof Tasks> = Parameters<Tasks[Name]>[1]
type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>

/** Runs a task in a thread of its own, once earlier ones have ended. The pages' calls wait for it, without blocking. */
export function inBackground<Name extends keyof Tasks>(store: Store, name: Name, input: InputOf<Name>, job?: Job) {
  return store.mutex.runExclusive(() => {
    // The task may replace the file, which Windows refuses while it is open. The next use opens it again.
    store.close()
    return inWorker(store.dataDir, name, input, job)
  })
}

/** The same with no waiting on either side, for a task that holds the database for moments only. */
export function inWorker<Name extends keyof Tasks>(dataDir: string, name: Name, input: InputOf<Name>, job?: Job) {
  return new Promise<ResultOf<Name>>((resolve, reject) => {
    job?.signal.throwIfAborted()
    const order: Order = { dataDir, name, input, cancelled: new Int32Array(new SharedArrayBuffer(4)) }
    job?.signal.addEventListener('abort', () => Atomics.store(order.cancelled, 0, 1))

    let settle = () => reject(new Error('the background thread stopped'))
    new Worker(workerPath, { workerData: order })
      .on('message', (message: Message) => {
        if ('share' in message) job?.report(message.share)
        else if ('result' in message) settle = () => resolve(message.result as ResultOf<Name>)
        else {
          if (message.trace) logFailure(`${name} ${message.trace}`)
          settle = () => reject(new Problem(message.problem.code, message.problem.values))
        }
      })
      .on('error', (error) => (settle = () => reject(error)))
      // Only then is its connection closed, and the file free to be replaced.
      .on('exit', () => settle())
  })
}
