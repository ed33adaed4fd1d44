import { isInTables, type Fact } from '../../facts/fact'
import type { Response } from '../../learning/answer'
import { wholeNumber, type WorkedStep } from './evaluate'
import type { DiceMode } from './game'
import type { Roll } from './roll'

/** A `repeat` is true but already found, and a `blank` is a call with no sum. Neither is right or wrong. */
export const CLAIM_OUTCOMES = ['right', 'wrong', 'repeat', 'blank'] as const

/** One child's claim, as it is kept. In senior play it is right if it was the closest so far. */
export interface Claim {
  studentId: string
  mode: DiceMode
  multiply: boolean
  roll: Roll
  /** The numbers on the dice that were still free. */
  free: number[]
  sum: string | null
  diceUsed: number
  outcome: (typeof CLAIM_OUTCOMES)[number]
  hinted: boolean
}

/** The times-table facts that a right claim used: 2×3×4 used 2×3 and 6×4. */
export function factsUsed(steps: readonly WorkedStep[]): Response[] {
  return steps.flatMap(({ left, sign, right }): Response[] => {
    const [a, b] = [wholeNumber(left), wholeNumber(right)]
    if (sign !== 'x' || a === null || b === null || a < 0 || b < 0) return []
    const fact: Fact = { a, b }
    return isInTables(fact) ? [{ kind: 'dice', fact, shown: null, given: null, outcome: 'right' }] : []
  })
}
