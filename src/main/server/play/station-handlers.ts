import type { stationRoutes } from '../../../api/routes/station'
import { endGame } from './games'
import { disown, nextCall, noteCall, rowsSoFar, stationQueue } from './station'
import type { Handlers } from '../handler'

export const stationHandlers: Handlers<typeof stationRoutes> = {
  'station.queue': (store, { classId }) => stationQueue(store, classId),
  'station.next': nextCall,
  'station.noteCall': noteCall,
  'station.endGame': (store, { gameId }) => endGame(store, gameId),
  'station.rowsSoFar': rowsSoFar,
  'station.disown': disown,
}
