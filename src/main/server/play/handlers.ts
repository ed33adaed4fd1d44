import type { playRoutes } from '../../../api/routes/play'
import { loadGame, saveMove, startGame, unfinishedGames } from './games'
import { needsOf } from '../figures/progress'
import { editStudent } from '../school/roster'
import { writeSettings } from '../school/settings'
import { learnerOf, saveStep } from './sittings'
import { firstScreenHandlers } from '../first-screen'
import type { Handlers } from '../handler'

export const playHandlers: Handlers<typeof playRoutes> = {
  'settings.get': firstScreenHandlers['settings.get'],
  'settings.setForPlay': writeSettings,
  'settings.setForTeacher': writeSettings,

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
}
