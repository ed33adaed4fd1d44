import { parentPort, workerData } from 'node:worker_threads'
import { Problem } from '../../../api/problem'
import { asProblem, describeForLog } from '../problems'
import { Store } from '../database/store'
import type { Message, Order, Report, Task } from './task'
import { tasks, type Tasks } from './tasks'

const { dataDir, name, input, cancelled }: Order = workerData
const send = (message: Message) => parentPort?.postMessage(message)

let lastShare: number | null = null
const report: Report = (exactShare) => {
  if (Atomics.load(cancelled, 0)) throw new Problem('cancelled')
  const share = exactShare === null ? null : Math.floor(exactShare * 100) / 100
  if (share !== lastShare) send({ share })
  lastShare = share
}

const store = new Store(dataDir, undefined, { mustExist: true })
try {
  const task: Task = tasks[name as keyof Tasks]
  send({ result: await task(store, input as never, report) })
} catch (error) {
  const { data, cause } = asProblem(error)
  send({ problem: data, trace: cause ? describeForLog(error) : null })
} finally {
  store.close()
}
