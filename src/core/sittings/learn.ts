import { divisionOf, keyOf, type Fact, type FactKey } from '../facts/fact'
import type { Help } from '../learning/answer'
import { factsOfTable, pathThrough, type PathCard } from '../learning/card-path'
import { recallOf, responseTo } from '../learning/typed-response'
import type { Random } from '../random'
import { givenIn, type Action, type Progress, type Step } from './step'

export type Side = 'look' | 'look-again' | 'covered'

/** A table's multiplications, or dividing by its number. */
export interface TableChoice {
  table: number
  isDivision?: boolean | undefined
}

/** See it, hear it, cover it, answer it. A card that is missed is turned up again until it is answered. */
export interface LearnState {
  activity: 'learn'
  table: number
  path: PathCard[]
  index: number
  side: Side
}

export interface LearnView {
  activity: 'learn'
  table: number
  isDivision: boolean
  /** Null at the end. */
  card: { fact: Fact; side: Side } | null
  progress: Progress
}

const showing = (fact: Fact): Help[] => [{ kind: 'flash-card', fact }]

/** Null if the set has nothing of that table. */
export function startLearn(
  { table, isDivision = false }: TableChoice,
  set: readonly FactKey[],
  random: Random,
): Step<LearnState> | null {
  const facts = factsOfTable(table, set)
  const divisions = facts.map(divisionOf).filter((fact) => table > 0 && set.includes(keyOf(fact)))
  const path = pathThrough(isDivision ? divisions : facts, random)
  return path.length > 0 ? turnTo({ activity: 'learn', table, path, index: 0, side: 'look' }, 0) : null
}

function turnTo(state: LearnState, index: number): Step<LearnState> {
  const card = state.path[index]
  if (!card?.isShownFirst) return { state: { ...state, index, side: 'covered' } }
  return { state: { ...state, index, side: 'look' }, help: showing(card.fact) }
}

/** These answers are not timed. */
export function stepOfLearn(state: LearnState, action: Action): Step<LearnState> | null {
  const card = state.path[state.index]
  if (!card) return null
  if (state.side !== 'covered') return action.type === 'next' ? { state: { ...state, side: 'covered' } } : null

  const given = givenIn(action)
  if (given === null) return null
  const response = responseTo(recallOf(card.fact), given)
  if (response.outcome === 'right') return { ...turnTo(state, state.index + 1), response, isPraised: true }
  return { state: { ...state, side: 'look-again' }, response, help: showing(card.fact) }
}

export function viewOfLearn({ activity, table, path, index, side }: LearnState): LearnView {
  const card = path[index]
  const isDivision = path.some(({ fact }) => fact.isDivision)
  return {
    activity,
    table,
    isDivision,
    card: card ? { fact: card.fact, side } : null,
    progress: { done: index, all: path.length },
  }
}
