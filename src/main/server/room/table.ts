import { z } from 'zod'
import type { ProblemData } from '../../../api/problem'
import { count, id } from '../../../api/values'
import { factsIn, sharedFacts } from '../../../core/facts/fact-set'
import { GAME_NAMES, rulesOf, type GameName } from '../../../core/games'
import type { Player } from '../../../core/games/players'
import type { Party } from '../../../core/games/seating-plan'
import { sumOf } from '../../../core/lists'
import type { Store } from '../database/store'
import { needsOf } from '../figures/progress'
import { deal } from '../play/dealing'
import { getClass } from '../school/classes'
import { readSettings } from '../school/settings'
import { getStudent, setOfStudent } from '../school/students'
import type { Server } from '../server'

export const savedTable = z.object({
  number: count,
  activity: z.enum(GAME_NAMES),
  /** Null if it could not be dealt. */
  gameId: id.nullable(),
  /** By seat, the children who were dealt in. A computer's seat has none. */
  childrenAt: z.array(z.array(id)),
  /** Those of them whom the teacher has since moved. */
  movedIds: z.array(id),
  dealCount: count,
})

/** Some screens that play one game after another together. */
export interface Table extends z.output<typeof savedTable> {
  problem?: ProblemData
}

export function partyOf(store: Store, classId: string, studentIds: string[]): Party {
  const { deck } = getClass(store, classId)
  const facts = sharedFacts(studentIds.map((studentId) => factsIn(setOfStudent(getStudent(store, studentId), deck))))
  const needs = Object.values(needsOf(store, studentIds, facts))
  return { studentIds, facts, need: sumOf(needs, (need) => need ?? 0) / Math.max(1, needs.length) }
}

/** A seat for each child, or for each screen's team. Someone with nobody to play against gets a computer. */
export function seatsFor(activity: GameName, screens: string[][]): string[][] {
  const seats = rulesOf(activity).hasTeamsAtTables ? screens : screens.flat().map((studentId) => [studentId])
  return seats.length > 1 ? seats : [...seats, []]
}

function playerOf([first, second]: string[]): Player {
  if (first === undefined) return { kind: 'computer', level: 'gentle' }
  return second === undefined ? { kind: 'student', studentId: first } : { kind: 'team' }
}

/** Gives the new game's id. A different seat starts each time. */
export function dealTable(
  { store, region }: Server,
  classId: string,
  { activity, childrenAt, dealCount }: Table,
): string {
  const order = { classId, activity, players: childrenAt.map(playerOf), starter: dealCount % childrenAt.length }
  return deal(store, order, readSettings(store, region.country()), childrenAt.flat())
}

/** An erasure or a restore can take a game away. */
export function progressOf(store: Store, { gameId }: Table): 'playing' | 'over' | 'gone' {
  const game = store.get<{ isOver: number }>('SELECT is_over AS isOver FROM games WHERE id = ?', gameId)
  return !game ? 'gone' : game.isOver ? 'over' : 'playing'
}
