import type { FactKey } from '../facts/fact'
import { factsIn, sharedFacts, type FactSet } from '../facts/fact-set'
import type { Student } from '../roster/student'
import { studentIdsOf, type Player, type Seat } from './players'

/** All that a new game is made from. */
export interface Deal<Options, Choices> {
  players: Player[]
  starter: Seat
  seed: number
  options: Options
  /** Null for a game that starts with no questions asked, from a plan, a lesson or the station. */
  choices: Choices | null
  /** The facts that are in every player's set. */
  shared: FactKey[]
  /** The facts that the teacher wants taught, if any. */
  wanted: FactKey[]
  /** How much these players need each of some facts, above 0 and up to 1. */
  needsOf(facts: FactKey[]): (fact: FactKey) => number
  hasTimeLimits: boolean
  /** For a table in the room. */
  isAcrossScreens: boolean
}

/** The players' sets have too little in common for this game. */
export class TooFewFacts extends Error {
  readonly count: number

  constructor(count: number) {
    super(`only ${count} facts are shared`)
    this.count = count
  }
}

/** The facts that are in every player's set. A table with no student has the class's deck. */
export function factsAtTable(players: readonly Player[], students: readonly Student[], deck: FactSet): FactKey[] {
  const studentIds = studentIdsOf(players)
  const sets = students.filter(({ id }) => studentIds.includes(id)).map(({ ownSet }) => ownSet ?? deck)
  return sharedFacts((sets.length > 0 ? sets : [deck]).map((set) => factsIn(set)))
}
