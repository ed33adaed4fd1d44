import { byEase } from '../../facts/difficulty'
import { compareFacts, type FactKey } from '../../facts/fact'
import { missesAmong, type Sitting, type Turn } from './sitting'

const USUAL_LENGTH = 12
const LONGEST = 18

/** This many misses show where a child's knowledge ends, and are enough to work on for one sitting. */
const ENOUGH_MISSES = 3
const MOST_MISSES = 4

/** A child who is always right reaches the hardest fact in this many steps. */
const STEPS_TO_THE_TOP = 9
const STEPS_DOWN_AFTER_A_MISS = 2

/**
 * A staircase through the set from its easiest fact: up after a right answer, and further down after a miss.
 * Null once placement is over.
 */
export function placementFact({ isPlacement, turns }: Sitting, set: readonly FactKey[]): FactKey | null {
  if (!isPlacement || isOver(turns)) return null
  const ladder = set.toSorted((one, other) => byEase(one, other) || compareFacts(one, other))
  const top = ladder.length - 1
  const step = Math.max(1, top / STEPS_TO_THE_TOP)
  const height = turns.reduce(
    (from, { isRight }) => Math.min(top, Math.max(0, from + (isRight ? step : -STEPS_DOWN_AFTER_A_MISS * step))),
    0,
  )
  const [nearest] = ladder
    .map((fact, rung) => ({ fact, distance: Math.abs(rung - height) }))
    .filter(({ fact }) => !turns.some((turn) => turn.fact === fact))
    .sort((one, other) => one.distance - other.distance)
  return nearest?.fact ?? null
}

function isOver(turns: readonly Turn[]): boolean {
  if (turns.length >= LONGEST || turns.some(({ purpose }) => purpose !== 'placement')) return true
  const misses = missesAmong(turns).length
  if (misses >= MOST_MISSES) return true
  if (turns.length >= USUAL_LENGTH) return misses === 0 || misses >= ENOUGH_MISSES
  // The child knows little, so there is no need to go on.
  return misses >= ENOUGH_MISSES && misses * 2 >= turns.length
}
