import { z } from 'zod'
import type { Student } from '../core/roster/student'
import type { BackupReason } from '../core/safekeeping/thinning'
import type { ProblemData } from './problem'
import { id } from './values'

export interface BackupEntry {
  path: string
  timeMs: number
  reason: BackupReason
}

export interface BackupPlace {
  path: string
  isReachable: boolean
  latestMs: number | null
}

export interface Safekeeping {
  dataDir: string
  /** Whether the data could be moved to sit beside the program. */
  canGoPortable: boolean
  /** Those in the data folder, the latest first. */
  backups: BackupEntry[]
  second: BackupPlace | null
  stick: BackupPlace | null
  /** What went wrong with the last automatic backup. */
  trouble: ProblemData | null
}

export interface ClassSize {
  id: string
  name: string
  students: number
}

/** What a copy of the data holds, but for the sample class. */
export interface Contents {
  classes: (ClassSize & { answers: number })[]
  answers: number
  lastDay: string | null
}

/** A backup, or another PC's data, as it would be if it were restored. */
export interface Look extends Contents {
  path: string
  /** The answers that are here now and are not in it. Null if the data here cannot be read. */
  answersLacking: number | null
  needsPinTo: { restore: boolean; merge: boolean }
}

export interface MergeCounts {
  answers: number
  students: number
  classes: number
  /** Students who were here, and had been erased in the other copy. */
  erased: number
  /** Rows of any kind that were added or replaced. */
  changes: number
}

export interface ChildRecord {
  student: Student
  answers: number
}

export interface LikelyMatch {
  /** Two classes that may be one, or one class that may have some children twice. */
  classes: ClassSize[]
  children: { records: [ChildRecord, ChildRecord]; isSure: boolean }[]
}

const verdict = z.object({ ids: z.tuple([id, id]).refine(([one, other]) => one !== other), isSame: z.boolean() })

export const join = z.object({ classes: z.array(verdict).max(1), students: z.array(verdict).max(1000) })
export type Join = z.output<typeof join>

/** The page has the words, so it gives the title of the system's dialog. */
export const dialogTitle = z.string().max(200)

export const source = z.discriminatedUnion('from', [
  z.object({ from: z.literal('file'), title: dialogTitle }),
  z.object({ from: z.literal('list'), path: z.string() }),
  z.object({ from: z.literal('lastGood') }),
])
export type Source = z.output<typeof source>
