import { app, type WebContents } from 'electron'
import type { Input, Output, RouteName } from '../../api/routes'
import { claimsOf } from '../storage/claims'
import { createClass, editClass } from '../storage/classes'
import { loadGame, saveMove, startGame, unfinishedGames } from '../storage/games'
import { classProgress, factHistory, needsOf } from '../storage/progress'
import { addStudents, editStudent, listRosters, moveStudent, setRemoved } from '../storage/roster'
import { createSampleClass, removeSampleClass } from '../storage/sample-class'
import { readSettings, writeSettings } from '../storage/settings'
import { checksOf, learnerOf, saveStep } from '../storage/sittings'
import type { Store } from '../storage/store'
import { eraseStudent } from '../storage/students'
import { printoutOn, saveAsPdf, sendToPrinter } from './printing'

export type Handlers = {
  [Name in RouteName]: (store: Store, input: Input<Name>, sender: WebContents) => Output<Name> | Promise<Output<Name>>
}

export const handlers: Handlers = {
  'settings.get': (store) => readSettings(store, app.getLocaleCountryCode()),
  'settings.setForPlay': writeSettings,
  'settings.setForTeacher': writeSettings,

  'classes.list': listRosters,
  'classes.create': (store, { name, deck, students }) =>
    store.transaction(() => {
      const classId = createClass(store, name, deck)
      addStudents(store, classId, students)
      return { classId }
    }),
  'classes.rename': (store, { classId, name }) => editClass(store, classId, { name }),
  'classes.setArchived': (store, { classId, isArchived }) => editClass(store, classId, { isArchived }),
  'classes.setDeck': (store, { classId, deck }) => editClass(store, classId, { deck }),
  'classes.setLearning': (store, { classId, learning }) => editClass(store, classId, { learning }),
  'sample.create': (store, { name, students }) => ({ classId: createSampleClass(store, name, students) }),
  'sample.remove': removeSampleClass,

  'students.add': (store, { classId, students }) => addStudents(store, classId, students),
  'students.edit': (store, { studentId, name, avatar }) => editStudent(store, studentId, { ...name, avatar }),
  'students.move': (store, { studentId, classId, toClassId }) => moveStudent(store, studentId, classId, toClassId),
  'students.setRemoved': (store, { classId, studentId, isRemoved }) => setRemoved(store, classId, studentId, isRemoved),
  'students.erase': (store, { studentId }) => eraseStudent(store, studentId),
  'students.setOwnSet': (store, { studentId, ownSet }) => editStudent(store, studentId, { ownSet }),
  'students.setQuickLimit': (store, { studentId, quickMs }) => editStudent(store, studentId, { quickMs }),
  'students.forgetTyping': (store, { studentId }) => editStudent(store, studentId, { typing: null }),

  'sittings.learner': (store, { classId, studentId }) => learnerOf(store, classId, studentId),
  'sittings.saveStep'(store, step) {
    saveStep(store, step)
    return learnerOf(store, step.sitting.classId, step.sitting.studentId)
  },
  'sittings.saveTyping': (store, { studentId, typing }) => editStudent(store, studentId, { typing }),

  'games.needs': (store, { studentIds, facts }) => needsOf(store, studentIds, facts),
  'games.start': (store, game) => ({ gameId: startGame(store, game) }),
  'games.load': (store, { gameId }) => loadGame(store, gameId),
  'games.saveMove': saveMove,
  'games.unfinished': (store, { classId }) => unfinishedGames(store, classId),

  'progress.ofClass': (store, { classId, studentId }) => classProgress(store, classId, studentId),
  'progress.checks': (store, { studentId }) => checksOf(store, studentId),
  'progress.claims': (store, { studentId }) => claimsOf(store, studentId),
  'progress.history': (store, { studentId, fact }) => factHistory(store, studentId, fact),

  'print.toPrinter': async (_store, job) => ({ sent: await sendToPrinter(job) }),
  'print.toPdf': async (_store, { job, fileName }, sender) => ({ path: await saveAsPdf(job, fileName, sender) }),
  'print.job': (_store, _input, sender) => printoutOn(sender).job,
  'print.ready': (_store, { failure }, sender) => printoutOn(sender).finishLayout(failure),
}
