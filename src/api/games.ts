import { z } from 'zod'
import { isMarkedFalsely } from '../core/learning/answer'
import type { Student } from '../core/roster/student'
import type { TeamEvidence } from '../core/games/teams'
import { claim, diceGame, diceMove } from './dice'
import { pairsGame, pairsMove } from './pairs'
import { count, evidence, id, seat } from './values'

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

const { kind, fact, shown, given, outcome } = evidence.shape.responses.element.shape

const teamEvidence = z.object({
  responses: z
    .array(
      z
        .object({ seat, kind, fact, shown, given, outcome })
        .refine((one) => !isMarkedFalsely(one), 'marked against the arithmetic'),
    )
    .max(16),
  claims: z.array(claim.pick({ sum: true, outcome: true }).extend({ seat, target: count })).max(1),
}) satisfies z.ZodType<TeamEvidence>

/** A move, the state that it led to, and what it showed: all are saved, or none. */
export const moveToSave = z.object({
  gameId: id,
  game: gameMove,
  evidence: evidence.extend({ claims: z.array(claim).max(1).optional(), teams: teamEvidence.optional() }),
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
