import { z } from 'zod'
import type { FactKey } from '../../core/facts/fact'
import { MAX_PLAYERS } from '../../core/games/players'
import { gameToStart, moveToSave, type SavedGame, type UnfinishedGame } from '../games'
import { id, tableFacts } from '../values'
import { inClass, route } from './route'

export const playRoutes = {
  'games.needs': route('play', z.object({ studentIds: z.array(id).max(MAX_PLAYERS), facts: tableFacts })),
  'games.start': route('play', gameToStart),
  'games.load': route('play', z.object({ gameId: id })),
  'games.saveMove': route('play', moveToSave),
  'games.unfinished': route('play', inClass),
}

export interface PlayOutputs {
  'games.needs': Partial<Record<FactKey, number>>
  'games.start': { gameId: string }
  'games.load': SavedGame
  'games.unfinished': UnfinishedGame[]
}
