import type { playRoutes } from '../../../api/routes/play'
import { dealGame } from './dealing'
import { hurry, leaveGame, makeMove, noteTap, openGame, pause, uncover } from './game-referee'
import { findUnfinished, unfinishedGames } from './games'
import type { Handlers } from '../handler'
import { requireDealAllowed } from '../room/allowed-work'
import { roomOf } from '../room/hosting'

export const playHandlers: Handlers<typeof playRoutes> = {
  'games.deal'(store, order, context) {
    const room = context.caller.kind === 'room' && roomOf(context.server)
    if (room) requireDealAllowed(room, order)
    return { gameId: dealGame(store, order, context) }
  },
  'games.open': (_store, input, context) => openGame(input, context),
  'games.move': (_store, input, context) => makeMove(input, context),
  'games.hurry': (_store, input, context) => hurry(input, context),
  'games.tap': (_store, input, context) => noteTap(input, context),
  'games.uncover': (_store, input, context) => uncover(input, context),
  'games.pause': (_store, input, context) => pause(input, context),
  'games.leave': (_store, input, context) => leaveGame(input, context),
  'games.find': (store, { gameId }) => findUnfinished(store, gameId),
  'games.unfinished': (store, { classId }) => unfinishedGames(store, classId),
}
