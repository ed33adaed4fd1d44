import type { playRoutes } from '../../../api/routes/play'
import { loadGame, saveMove, startGame, unfinishedGames } from './games'
import { needsOf } from '../figures/progress'
import type { Handlers } from '../handler'

export const playHandlers: Handlers<typeof playRoutes> = {
  'games.needs': (store, { studentIds, facts }) => needsOf(store, studentIds, facts),
  'games.start': (store, game) => ({ gameId: startGame(store, game) }),
  'games.load': (store, { gameId }) => loadGame(store, gameId),
  'games.saveMove': saveMove,
  'games.unfinished': (store, { classId }) => unfinishedGames(store, classId),
}
