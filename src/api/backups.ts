import { z } from 'zod'
import { GAME_NAMES, settingOf } from '../core/games'
import type { Student } from '../core/roster/student'
import type { BackupReason } from '../core/backups/thinning'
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

/** What a merge can do to what is already here, the gravest first. */
// prettier-ignore
export const CHANGE_KINDS = [
  'erased', 'erasedRecord', 'joined', 'classesJoined', 'parted', 'classesParted',
  'classRenamed', 'archived', 'unarchived', 'deck', 'learning', 'weeks', 'groups',
  'renamed', 'moved', 'removed', 'listed', 'picture', 'ownSet', 'classDeck', 'speed', 'comforts', 'languages', 'comment', 'struck',
  'lessons', 'sheets', ...GAME_NAMES.map(settingOf), 'stationOptions', 'paper', 'schoolName', 'reportSections',
] as const
export type ChangeKind = (typeof CHANGE_KINDS)[number]

export interface Change {
  kind: ChangeKind
  /** The child or the class, as it is called now. */
  name: string
  /** Its new name, the class that it goes to, or the other record. */
  other: string
  /** Answers, lessons or sets of sheets. */
  count: number
}

/** The window goes ahead with these only once she has ticked that she means them. */
export const needsConsent = ({ kind }: Change) => ['erased', 'erasedRecord', 'joined', 'classesJoined'].includes(kind)

export interface MergeCounts {
  answers: number
  students: number
  classes: number
  /** Students who were here, and had been erased in the other copy. */
  erased: number
  /** Rows of any kind that were added or replaced. */
  changes: number
  details: Change[]
}

/** One of the copies that a merge read. */
export interface MergedCopy {
  path: string
  /** The PC that it is from, or failing that its folder or file. */
  whose: string
  /** When it was made, by the clock of that PC. */
  timeMs: number
  /** Null if it was left out. */
  contents: Contents | null
  /** Why it was left out, if it was. */
  problem: ProblemData | null
}

export const isLockedCopy = ({ problem }: MergedCopy) =>
  problem?.code === 'wrongCopyPin' || problem?.code === 'commandNeedsCopyPin'

export interface MergeOutcome extends MergeCounts {
  copies: MergedCopy[]
  /** The backup that undoes it. Null if there was nothing to back up, or the merge was only tried. */
  backupPath: string | null
}

/** What a merge would do. */
export interface MergePreview extends MergeOutcome {
  /** The file or folder that she chose. */
  path: string
}

export interface JoinInForce {
  kind: 'students' | 'classes'
  ids: [string, string]
  /** The two records' own names. */
  kept: string
  other: string
  /** The child that they now are, if they are children. */
  studentId: string | null
  /** Those that would go back to the other record. */
  answers: number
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

export const joinToUndo = z.object({ kind: z.enum(['students', 'classes']), ids: z.tuple([id, id]) })
export type JoinToUndo = z.output<typeof joinToUndo>

/** The page has the words, so it gives the title of the system's dialog. */
export const dialogTitle = z.string().max(200)

export const source = z.discriminatedUnion('from', [
  z.object({ from: z.literal('file'), title: dialogTitle }),
  z.object({ from: z.literal('list'), path: z.string() }),
  z.object({ from: z.literal('lastGood') }),
])
export type Source = z.output<typeof source>

export const mergeSource = z.discriminatedUnion('from', [
  z.object({ from: z.enum(['file', 'folder']), title: dialogTitle }),
  /** The second backup folder, or the copy that she last looked inside. */
  z.object({ from: z.enum(['second', 'lookedAt']) }),
])
export type MergeSource = z.output<typeof mergeSource>
