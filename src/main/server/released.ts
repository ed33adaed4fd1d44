import { Problem } from '../../api/problem'
import type { releasedRoutes } from '../../api/routes/released'
import { needsOf } from './figures/progress'
import { play, requireNext } from './play/game-referee'
import { insertGame, isLatestMove, loadGame, studentsAmong } from './play/games'
import { learnerOf, saveStep } from './play/sittings'
import { inClass, planImport } from './school/list-matching'
import { editStudent } from './school/roster'
import type { Handlers } from './handler'

export const releasedHandlers: Handlers<typeof releasedRoutes> = {
  'sittings.learner': (store, { classId, studentId }) => learnerOf(store, classId, studentId),
  'sittings.saveStep'(store, step) {
    saveStep(store, step)
    return learnerOf(store, step.sitting.classId, step.sitting.studentId)
  },
  'sittings.saveTyping': (store, { studentId, typing }) => editStudent(store, studentId, { typing }),

  'lists.plan': (store, { classId, students }) =>
    planImport(store, inClass(store, classId, students)).map(({ newness }) => newness),

  'games.needs': (store, { studentIds, facts }) => needsOf(store, studentIds, facts),
  'games.start': (store, { classId, game }) => ({ gameId: insertGame(store, classId, game.activity, game.state) }),
  'games.load'(store, { gameId }) {
    const { id, classId, activity, state } = loadGame(store, gameId)
    return { id, classId, game: { activity, state }, students: studentsAmong(store, state.players) }
  },
  // Its caller keeps its own timers, and so moves for every seat, a computer's too.
  'games.saveMove'(store, { gameId, game: { activity, state, move } }, { server }) {
    play(server, gameId, { wasTimed: false }, (game) => {
      if (activity !== game.activity) throw new Problem('badRequest', { detail: 'the move is of another game' })
      if (isLatestMove(store, game, state.moveNumber, move)) return null
      requireNext(game, state.moveNumber)
      return move
    })
  },
}
