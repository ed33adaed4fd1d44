import { z } from 'zod'
import type { Student } from '../core/roster/student'
import { claim, diceGame, diceMove } from './dice'
import { pairsGame, pairsMove } from './pairs'
import { evidence, id } from './values'

/** One member for each game that can be saved. */
export const gameState = z.discriminatedUnion('activity', [
  z.object({ activity: z.literal('pairs'), state: pairsGame }),
  z.object({ activity: z.literal('dice'), state: diceGame }),
])
export type GameState = z.output<typeof gameState>
export type Activity = GameState['activity']

const gameMove = z.discriminatedUnion('activity', [
  z.object({ activity: z.literal('pairs'), state: pairsGame, move: pairsMove }),
  z.object({ activity: z.literal('dice'), state: diceGame, move: diceMove }),
])

export const gameToStart = z.object({ classId: id, game: gameState })
export type GameToStart = z.output<typeof gameToStart>

/** A move, the state that it led to, and what it showed: all are saved, or none. */
export const moveToSave = z.object({
  gameId: id,
  game: gameMove,
  evidence: evidence.extend({ claims: z.array(claim).max(1).optional() }),
})
export type MoveToSave = z.output<typeof moveToSave>

export interface SavedGame {
  id: string
  classId: string
  game: GameState
  /** The students at the table, even if one has since left the class. */
  students: Student[]
}

/** A game that can be carried on, without any of its hidden cards. */
export interface UnfinishedGame {
  id: string
  activity: Activity
  players: GameState['state']['players']
  students: Student[]
  playedMs: number
}
