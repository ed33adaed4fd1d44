import { Worker } from 'node:worker_threads'
import { Problem } from '../../../api/problem'
import { logFailure } from '../failure-log'
import type { TaskRunner } from './task'
import type { Message, ThreadOrder } from './thread-messages'
import workerPath from './worker?modulePath'

/** Left to itself, V8 lets new objects take up to 100 MB more during a long task. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 }

export const runInThread: TaskRunner = (order, job) =>
  new Promise((resolve, reject) => {
    job?.signal.throwIfAborted()
    const workerData: ThreadOrder = { ...order, cancelled: new Int32Array(new SharedArrayBuffer(4)) }
    job?.signal.addEventListener('abort', () => Atomics.store(workerData.cancelled, 0, 1))

    let finish = () => reject(new Error('the background thread stopped'))
    new Worker(workerPath, { workerData, resourceLimits })
      .on('message', (message: Message) => {
        if ('share' in message) job?.report(message.share)
        else if ('result' in message) finish = () => resolve(message.result)
        else {
          if (message.trace) logFailure(`${order.name} ${message.trace}`)
          finish = () => reject(new Problem(message.problem.code, message.problem.values))
        }
      })
      .on('error', (error) => (finish = () => reject(error)))
      .on('exit', () => finish())
  })
