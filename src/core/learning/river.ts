import { sumOf } from '../lists'
import type { FactSummary } from './fact-summary'

/** So that a new child's river is not bare. */
const THERE_FROM_THE_START = 2

/** A sitting must have this many answers to count as coming back. */
export const ANSWERS_FOR_A_VISIT = 5

/**
 * How many things live on a child's river: one for each day that they came, each fact that has ever been secure, and
 * each fact that they missed and later got right. So it never shrinks, and it grows for a child with nothing secure yet.
 */
export function riverLifeOf(daysVisited: number, summaries: readonly FactSummary[]): number {
  const earned = sumOf(summaries, ({ wasEverSecure, wasPutRight }) => Number(wasEverSecure) + Number(wasPutRight))
  return THERE_FROM_THE_START + daysVisited + earned
}
