import { z } from 'zod'
import type { GameName } from '../../core/games'
import type { ProblemData } from '../problem'
import { count, id } from '../values'
import { nothing, route } from './route'

/** Children come to the tables by being led to a game, with `room.order`. */
export const tableRoutes = {
  'tables.list': route('teacher', nothing),
  /** Ends every table's game, and seats everyone by need again. */
  'tables.reseat': route('teacher', nothing),
  'tables.dealAgain': route('teacher', z.object({ number: count })),
  /** Takes everyone at that child's screen to a table, or with null to a new one, and deals there again. */
  'tables.move': route('teacher', z.object({ studentId: id, to: count.nullable() })),
  'tables.own': route('guest', nothing),
  /** After a game's end, this screen is ready for the next. */
  'tables.playAgain': route('guest', z.object({ gameId: id })),
}

interface TableBasics {
  number: number
  activity: GameName
  /** Why it could not be dealt. */
  problem: ProblemData | null
}

export interface TableOnDesk extends TableBasics {
  /** The children at each of its screens. */
  screens: string[][]
  hasComputer: boolean
  isOver: boolean
}

export interface OwnTable extends TableBasics {
  gameId: string | null
}

export interface TableOutputs {
  /** `waiting` has the screens of latecomers, who are about to get a table. */
  'tables.list': { tables: TableOnDesk[]; waiting: string[][] }
  /** Null while this screen is at none. */
  'tables.own': OwnTable | null
}
