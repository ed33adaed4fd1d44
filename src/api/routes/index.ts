import { z } from 'zod'
import type { FactKey } from '../core/facts/fact'
import { MAX_PLAYERS } from '../core/players'
import { STUDENT_AVATARS } from '../core/roster/avatars'
import { MOST_AT_ONCE } from '../core/roster/names'
import { gameToStart, moveToSave, type SavedGame, type UnfinishedGame } from './games'
import { printJob, type PrintJob } from './printing'
import type { CheckResult, ClaimEntry, HistoryEntry, SchoolClass, StudentProgress } from './records'
import { playSettings, teacherSettings, type Settings } from './settings'
import { learningSettings, stepToSave, typingTime, type Learner } from './sittings'
import { className, factKey, factSet, id, milliseconds, name, tableFacts } from './values'

/** `play` routes serve the children's screens. Results, rosters and printing are the teacher's. */
export type Access = 'play' | 'teacher'

function route<Schema extends z.ZodType>(access: Access, input: Schema) {
  return { access, input }
}

const nothing = z.undefined()
const inClass = z.object({ classId: id })
const enrolment = z.object({ classId: id, studentId: id })
const names = z.array(name).max(MOST_AT_ONCE)

export const routes = {
  'settings.get': route('play', nothing),
  'settings.setForPlay': route('play', playSettings.partial()),
  'settings.setForTeacher': route('teacher', teacherSettings.partial()),

  'classes.list': route('play', nothing),
  'classes.create': route('teacher', z.object({ name: className, deck: factSet, students: names })),
  'classes.rename': route('teacher', inClass.extend({ name: className })),
  'classes.setArchived': route('teacher', inClass.extend({ isArchived: z.boolean() })),
  'classes.setDeck': route('teacher', inClass.extend({ deck: factSet })),
  'classes.setLearning': route('teacher', inClass.extend({ learning: learningSettings })),
  'sample.create': route('teacher', z.object({ name: className, students: names })),
  'sample.remove': route('teacher', nothing),

  'students.add': route('teacher', inClass.extend({ students: names })),
  'students.edit': route('teacher', z.object({ studentId: id, name, avatar: z.enum(STUDENT_AVATARS) })),
  'students.move': route('teacher', enrolment.extend({ toClassId: id })),
  'students.setRemoved': route('teacher', enrolment.extend({ isRemoved: z.boolean() })),
  'students.erase': route('teacher', z.object({ studentId: id })),
  'students.setOwnSet': route('teacher', z.object({ studentId: id, ownSet: factSet.nullable() })),
  'students.setQuickLimit': route('teacher', z.object({ studentId: id, quickMs: milliseconds.nullable() })),
  'students.forgetTyping': route('teacher', z.object({ studentId: id })),

  'sittings.learner': route('play', enrolment),
  'sittings.saveStep': route('play', stepToSave),
  'sittings.saveTyping': route('play', z.object({ studentId: id, typing: typingTime })),

  'games.needs': route('play', z.object({ studentIds: z.array(id).max(MAX_PLAYERS), facts: tableFacts })),
  'games.start': route('play', gameToStart),
  'games.load': route('play', z.object({ gameId: id })),
  'games.saveMove': route('play', moveToSave),
  'games.unfinished': route('play', inClass),

  'progress.ofClass': route('teacher', inClass.extend({ studentId: id.nullable() })),
  'progress.checks': route('teacher', z.object({ studentId: id })),
  'progress.claims': route('teacher', z.object({ studentId: id })),
  'progress.history': route('teacher', z.object({ studentId: id, fact: factKey })),

  'print.toPrinter': route('teacher', printJob),
  'print.toPdf': route('teacher', z.object({ job: printJob, fileName: z.string().max(1000) })),
  /** The page that is being printed fetches its job, and says when it is laid out. */
  'print.job': route('teacher', nothing),
  'print.ready': route('teacher', z.object({ failure: z.string().max(1000).nullable() })),
}

/** What each route answers with. The others answer with nothing. */
interface Outputs {
  'settings.get': Settings
  'classes.list': SchoolClass[]
  'classes.create': { classId: string }
  'sample.create': { classId: string }
  'sittings.learner': Learner
  'sittings.saveStep': Learner
  'progress.checks': CheckResult[]
  'games.needs': Partial<Record<FactKey, number>>
  'games.start': { gameId: string }
  'games.load': SavedGame
  'games.unfinished': UnfinishedGame[]
  'progress.ofClass': StudentProgress[]
  'progress.claims': ClaimEntry[]
  'progress.history': HistoryEntry[]
  'print.toPrinter': { sent: boolean }
  /** The path is null if the teacher cancelled. */
  'print.toPdf': { path: string | null }
  'print.job': PrintJob
}

export type RouteName = keyof typeof routes
export type Input<Name extends RouteName> = z.output<(typeof routes)[Name]['input']>
export type Output<Name extends RouteName> = Name extends keyof Outputs ? Outputs[Name] : void
