import type { Contents } from './backups'
import type { ProblemData } from './problem'

/** A server's address without its password. */
export interface Place {
  host: string
  port: number
  user: string
  database: string
  tls: 'checked' | 'unchecked' | 'none'
}

export interface OtherPc {
  id: string
  name: string
  heardMs: number
}

export interface Waiting {
  answers: number
  hasAny: boolean
}

export type Received = Record<'rows' | 'answers' | 'students' | 'classes' | 'erased', number>

export interface Exchanged {
  received: Received
  sent: { rows: number; answers: number }
  pcs: OtherPc[]
  /** Faults that it met and mended. */
  news: ProblemData[]
}

export interface SyncStatus {
  /** Null where the data has synced, but this PC has no address: after a command, or from another PC's backup. */
  place: Place | null
  syncedMs: number | null
  waiting: Waiting
  pcs: OtherPc[]
  /** Why the last try failed. */
  trouble: ProblemData | null
  news: ProblemData[]
}

export interface SyncPreview {
  place: Place
  here: Contents
  there: { name: string; students: number }[]
  /** This data last synced with another database. */
  isAnother: boolean
}
