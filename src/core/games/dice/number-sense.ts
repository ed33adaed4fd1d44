import type { Score } from '../../learning/fact-summary'
import { sumOf } from '../../lists'
import type { Claim } from './evidence'

/** A child's claims that are alike, with how many there are and one of their sums. */
export interface ClaimGroup extends Pick<Claim, 'mode' | 'outcome' | 'diceUsed' | 'hinted' | 'sum'> {
  target: number
  times: number
  firstDay: string
  lastDay: string
}

/** What Target Dice shows about a child, by plain counting. */
export interface NumberSense {
  /** Sums that made the target, outside senior play. */
  onTarget: Score
  /** The same, for sums of one die up to five. */
  byDiceUsed: (Score & { diceUsed: number })[]
  /** How many of the right ones came after a hint. */
  hinted: number
  /** Senior claims that were the closest so far. */
  closest: Score
  /** Calls with no sum. */
  notAnswered: number
  /** A right sum with the most dice, found without a hint. */
  bestSum: { sum: string; target: number } | null
  days: string[]
}

/** Null for a child who has made no claim. */
export function numberSenseOf(groups: readonly ClaimGroup[]): NumberSense | null {
  if (groups.length === 0) return null
  const count = (some: readonly ClaimGroup[], outcome: Claim['outcome']) =>
    sumOf(some, (group) => (group.outcome === outcome ? group.times : 0))
  const scoreOf = (some: readonly ClaimGroup[]) => ({
    right: count(some, 'right'),
    outOf: count(some, 'right') + count(some, 'wrong'),
  })

  const junior = groups.filter(({ mode }) => mode !== 'senior')
  const [best] = junior
    .filter(({ outcome, hinted }) => outcome === 'right' && !hinted)
    .sort((one, other) => other.diceUsed - one.diceUsed)
  return {
    onTarget: scoreOf(junior),
    byDiceUsed: [1, 2, 3, 4, 5]
      .map((diceUsed) => ({ diceUsed, ...scoreOf(junior.filter((group) => group.diceUsed === diceUsed)) }))
      .filter(({ outOf }) => outOf > 0),
    hinted: count(
      junior.filter(({ hinted }) => hinted),
      'right',
    ),
    closest: scoreOf(groups.filter(({ mode }) => mode === 'senior')),
    notAnswered: count(groups, 'blank'),
    bestSum: best?.sum ? { sum: best.sum, target: best.target } : null,
    days: groups.flatMap(({ firstDay, lastDay }) => [firstDay, lastDay]),
  }
}
