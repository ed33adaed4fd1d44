import { parentPort, workerData } from 'node:worker_threads'
import { Problem } from '../../../api/problem'
import { asProblem, describeForLog } from '../problems'
import type { Report } from '../progress'
import { runHere } from './run-here'
import type { Message, ThreadOrder } from './thread-messages'

const { cancelled, ...order }: ThreadOrder = workerData
const send = (message: Message) => parentPort?.postMessage(message)

let lastShare: number | null = null
const report: Report = (exactShare) => {
  if (Atomics.load(cancelled, 0)) throw new Problem('cancelled')
  const share = exactShare === null ? null : Math.floor(exactShare * 100) / 100
  if (share !== lastShare) send({ share })
  lastShare = share
}

try {
  send({ result: await runHere(order, { report }) })
} catch (error) {
  const { data, cause } = asProblem(error)
  send({ problem: data, trace: cause ? describeForLog(error) : null })
}
