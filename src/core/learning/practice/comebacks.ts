import type { FactKey } from '../../facts/fact'
import { missesAmong, questionsSince, type Turn } from './sitting'

/** How many other questions come before each return of a missed fact. Another miss starts again from the first. */
const GAPS = [1, 3, 7]

const MISSES_BEFORE_A_REST = 3

export interface Comeback {
  fact: FactKey
  gap: number
  /** Other questions still to come first: 0 or less once it is due. */
  wait: number
}

/** The missed facts that have yet to come back, the most pressing first. */
export function comebacksAfter(turns: readonly Turn[]): Comeback[] {
  const missed = new Set(missesAmong(turns).map(({ fact }) => fact))
  return [...missed]
    .flatMap((fact) => {
      const own = turns.filter((turn) => turn.fact === fact)
      const gap = GAPS[own.length - 1 - own.findLastIndex(({ isRight }) => !isRight)]
      return gap === undefined || isResting(turns, fact) ? [] : { fact, gap, wait: gap - questionsSince(turns, fact) }
    })
    .sort((one, other) => one.wait / one.gap - other.wait / other.gap || one.gap - other.gap)
}

/** A fact that will not stick today waits for another day, so that it cannot take over the sitting. */
export function isResting(turns: readonly Turn[], fact: FactKey): boolean {
  return turns.filter((turn) => turn.fact === fact && !turn.isRight).length >= MISSES_BEFORE_A_REST
}
