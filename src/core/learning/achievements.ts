import { keyOf, LARGEST_TABLE, type FactKey } from '../facts/fact'
import type { FactSet } from '../facts/fact-set'
import { range } from '../lists'
import { countedMissesIn } from './fact-summary'
import { isKnown, summariesFor, type Progress } from './progress'

/** The tables that can earn a certificate. */
export const WHOLE_TABLES = range(2, LARGEST_TABLE)

/** Fewer answers than this show no effort worth a certificate. */
export const LEAST_FOR_EFFORT = 10

/** The other factors of a whole table: 2 to 10 at least, and as far beyond as the child's set goes. */
export function reachOf({ upTo, withZeroAndOne }: FactSet): { from: number; to: number } {
  return { from: withZeroAndOne ? 0 : 2, to: Math.max(10, upTo) }
}

/** Every fact of the table must be known now, even one that the teacher has switched off. */
export function knownTablesOf(progress: Progress, set: FactSet): number[] {
  const { from, to } = reachOf(set)
  return WHOLE_TABLES.filter((a) => range(from, to).every((b) => isKnown(progress, keyOf({ a, b }))))
}

/** Facts that were missed, and have been right ever since the last miss, with no time-out standing. */
export function factsPutRight(progress: Progress): FactKey[] {
  return summariesFor(progress, progress.facts)
    .filter((one) => countedMissesIn(one) > 0 && one.rightRun !== null && one.state !== 'needs-work')
    .map(({ fact }) => fact)
    .filter((fact) => !progress.timedOut.includes(fact))
}

/** It counts what was tried, whether it was right or not. */
export interface Effort {
  answers: number
  facts: number
  putRight: number
}

export function effortOf(progress: Progress): Effort {
  return {
    answers: progress.answerCount - progress.notAnswered,
    facts: Object.values(progress.summaries).filter((one) => one && one.answerCount > one.notAnswered).length,
    putRight: factsPutRight(progress).length,
  }
}
