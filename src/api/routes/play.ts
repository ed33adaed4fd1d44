import { z } from 'zod'
import { GAME_NAMES } from '../../core/games'
import type { GameDetails, GameScreen, UnfinishedGame } from '../games'
import { count, id, players, seat, tableFacts } from '../values'
import { inClass, route } from './route'

const inGame = z.object({ gameId: id })

/** Moves are numbered from 1, so that one sent twice is saved once. */
const atMove = inGame.extend({ number: count.min(1) })

/** `choices` and `move` are checked against the schemas of their own game. */
export const playRoutes = {
  'games.deal': route(
    'seated',
    inClass.extend({
      activity: z.enum(GAME_NAMES),
      players,
      starter: seat.optional(),
      choices: z.unknown().optional(),
      facts: tableFacts.optional(),
    }),
  ),
  'games.open': route('seated', inGame),
  'games.move': route('seated', atMove.extend({ move: z.looseObject({ type: z.string() }) })),
  'games.hurry': route('seated', atMove),
  'games.tap': route('seated', inGame),
  'games.uncover': route('seated', inGame.extend({ seat })),
  'games.pause': route('seated', inGame.extend({ isPaused: z.boolean() })),
  'games.leave': route('seated', inGame),
  'games.find': route('play', inGame),
  'games.unfinished': route('play', inClass),
}

export interface PlayOutputs {
  'games.deal': { gameId: string }
  'games.open': { details: GameDetails; screen: GameScreen }
  'games.move': GameScreen
  'games.hurry': GameScreen
  'games.uncover': GameScreen
  'games.pause': GameScreen
  /** Null if it is over, or gone. */
  'games.find': UnfinishedGame | null
  'games.unfinished': UnfinishedGame[]
}
