import type { ProblemData } from '../../../api/problem'
import type { Store } from '../database/store'

/**
 * Says how far the work is, from 0 to 1, and is cheap enough to call for every row. Once the user has cancelled it
 * throws, which rolls the open transaction back. So never call it after the commit.
 */
export type Report = (share: number | null) => void

/** Storage work with a connection of its own. Its input and result are plain data. It cannot use Electron. */
export type Task<Input = never, Result = unknown> = (store: Store, input: Input, report: Report) => Result

export interface Order {
  dataDir: string
  name: string
  input: unknown
  /** Shared memory, since a thread that is busy in SQLite hears no messages. Its one cell becomes 1. */
  cancelled: Int32Array
}

export type Message = { share: number | null } | { result: unknown } | { problem: ProblemData; trace: string | null }
