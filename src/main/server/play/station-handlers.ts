import type { stationRoutes } from '../../../api/routes/station'
import { endGame } from './game-referee'
import { disown, nextCall, noteCall, rowsSoFar, stationQueue } from './station'
import type { Handlers } from '../handler'

export const stationHandlers: Handlers<typeof stationRoutes> = {
  'station.queue': (store, { classId }) => stationQueue(store, classId),
  'station.next': nextCall,
  'station.noteCall': noteCall,
  'station.endGame': (_store, { gameId }, context) => endGame(gameId, context),
  'station.rowsSoFar': rowsSoFar,
  'station.disown': disown,
}
