import type { ProblemData } from '../../../api/problem'
import type { Order } from './task'

export interface ThreadOrder extends Order {
  /** Shared memory, since a thread that is busy in SQLite hears no messages. Its one cell becomes 1. */
  cancelled: Int32Array
}

export type Message = { share: number | null } | { result: unknown } | { problem: ProblemData; trace: string | null }
