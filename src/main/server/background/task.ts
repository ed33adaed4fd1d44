import type { Store } from '../database/store'
import type { Job, Report } from '../progress'

/** Storage work with a connection of its own. Its input and result are plain data. */
export type Task<Input = never, Result = unknown> = (store: Store, input: Input, report: Report) => Result

export interface Order {
  dataDir: string
  name: string
  input: unknown
}

/** Settles once the task's connection is closed, and the file is free to be replaced. */
export type TaskRunner = (order: Order, job?: Job) => Promise<unknown>
