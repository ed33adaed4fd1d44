import { keyOf, type FactKey } from '../../facts/fact'
import type { Outcome } from '../answer'
import type { TypedQuestion } from '../typed-response'

/**
 * Why a question was chosen: to place a new child, to meet a `new` fact, as the `comeback` of one missed in this
 * sitting, because it is `due` from an earlier day, or as `extra` practice of one that is not due.
 */
export type Purpose = 'placement' | 'new' | 'comeback' | 'due' | 'extra'

export interface Question extends TypedQuestion {
  purpose: Purpose
}

export interface Turn {
  fact: FactKey
  purpose: Purpose
  isRight: boolean
}

/** A few minutes of practice, as plain JSON. */
export interface Sitting {
  /** Whether it began with placement. A question's purpose tells whether that is still going on. */
  isPlacement: boolean
  seed: number
  turns: Turn[]
}

export function startSitting({ isPlacement, seed }: Pick<Sitting, 'isPlacement' | 'seed'>): Sitting {
  return { isPlacement, seed, turns: [] }
}

/** A blank is no miss in any report, but the fact still needs to come back. Typing a correction is not a turn. */
export function afterAnswer(sitting: Sitting, { fact, purpose }: Question, outcome: Outcome): Sitting {
  return { ...sitting, turns: [...sitting.turns, { fact: keyOf(fact), purpose, isRight: outcome === 'right' }] }
}

/** How many other questions have come since the fact was asked: Infinity if it was not. */
export function questionsSince(turns: readonly Turn[], fact: FactKey): number {
  const index = turns.findLastIndex((turn) => turn.fact === fact)
  return index < 0 ? Infinity : turns.length - 1 - index
}

export function missesAmong(turns: readonly Turn[]): Turn[] {
  return turns.filter(({ isRight }) => !isRight)
}
