import { z } from 'zod'
import type { ProblemData } from '../problem'
import { dialogTitle, join, joinToUndo, mergeSource, source } from '../backups'
import type { JoinInForce, LikelyMatch, Look, MergeCounts, MergeOutcome, MergePreview, Safekeeping } from '../backups'
import { id } from '../values'
import { nothing, path, route } from './route'

/** That of the other copy, or empty if it needs none. */
const copysPin = z.object({ pin: z.string().max(100) })
const titled = z.object({ title: dialogTitle })

export const backupRoutes = {
  'students.erase': route('teacher', z.object({ studentId: id })),
  'jobs.cancel': route('play', nothing),

  'backups.news': route('play', nothing),
  /** Nothing while the desk is locked. */
  'data.news': route('play', nothing),
  'backups.describe': route('teacher', nothing),
  'backups.catchUp': route('teacher', nothing),
  'backups.toPlace': route('teacher', titled.extend({ role: z.enum(['stick', 'second']), isAnother: z.boolean() })),
  'backups.stopSecond': route('teacher', nothing),

  'copies.look': route('teacher', source),
  'copies.restore': route('teacher', copysPin),
  /** With no preview. */
  'copies.merge': route('teacher', copysPin),
  'merges.preview': route('teacher', mergeSource),
  /** Previews the same again, with the copies that this PIN opens. */
  'merges.unlock': route('teacher', copysPin),
  'merges.confirm': route('teacher', nothing),
  'matches.list': route('teacher', nothing),
  'matches.settle': route('teacher', join),
  'joins.list': route('teacher', nothing),
  'joins.undo': route('teacher', z.object({ joins: z.array(joinToUndo).min(1).max(1001) })),

  'folder.show': route('teacher', nothing),
  /** With no title there is no dialog: the data goes beside the program. */
  'folder.move': route('teacher', z.object({ title: dialogTitle.nullable() })),

  // These must work when the data will not open. The handlers that could change it ask for the PIN themselves.
  'rescue.hasBackups': route('play', nothing),
  'rescue.look': route('play', source),
  'rescue.restore': route('play', copysPin),
  'rescue.open': route('play', titled),
  'rescue.startAfresh': route('play', nothing),
  'rescue.ownCopy': route('play', nothing),

  'command.backUp': route('command', z.object({ path })),
  /** The PIN is that of the other copies. */
  'command.merge': route('command', z.object({ path, pin: z.string() })),
}

/** False and null mean that she cancelled the system's dialog. */
export interface BackupOutputs {
  'backups.news': ProblemData | null
  'data.news': ProblemData | null
  'backups.describe': Safekeeping
  'backups.toPlace': boolean
  'copies.look': Look | null
  'copies.merge': MergeCounts
  'merges.preview': MergePreview | null
  'merges.unlock': MergePreview
  'merges.confirm': MergeOutcome
  'matches.list': LikelyMatch[]
  'joins.list': JoinInForce[]
  'folder.move': boolean
  'rescue.hasBackups': boolean
  'rescue.look': Look | null
  'rescue.open': boolean
  'command.backUp': { classes: number; answers: number }
  'command.merge': MergeOutcome & { isOneCopy: boolean; hasLikelyMatches: boolean }
}
