import type Fraction from 'fraction.js'
import { itemAt } from '../../lists'
import { evaluate } from './evaluate'
import { parseSum, writeSum, type Sign, type Sum } from './sum'

const SIGNS: Sign[] = ['+', '-', 'x', '/', '^']

export interface Approach {
  sum: string
  value: Fraction
  distance: Fraction
}

/** How near a sum comes to the target, or null if it has no value. */
export function approachOf(text: string, target: number): Approach | null {
  const sum = parseSum(text)
  const worked = sum === null ? null : evaluate(sum)
  return worked?.snag === null ? { sum: text, value: worked.value, distance: worked.value.sub(target).abs() } : null
}

/** Every sum that uses each of three dice exactly once: the closest first, and of equals the shortest. */
export function approachesTo(target: number, dice: readonly number[]): Approach[] {
  const orders = dice.flatMap((first, index) => {
    const rest = dice.toSpliced(index, 1)
    return [rest, rest.toReversed()].map((two) => [first, itemAt(two, 0), itemAt(two, 1)] as const)
  })
  const sums = orders.flatMap(([a, b, c]) =>
    SIGNS.flatMap((first) =>
      SIGNS.flatMap((second): Sum[] => [
        { sign: second, left: { sign: first, left: a, right: b }, right: c },
        { sign: first, left: a, right: { sign: second, left: b, right: c } },
      ]),
    ),
  )
  return sums
    .flatMap((sum) => approachOf(writeSum(sum), target) ?? [])
    .sort((one, other) => one.distance.compare(other.distance) || one.sum.length - other.sum.length)
}

export function closestApproach(target: number, dice: readonly number[]): Approach {
  return itemAt(approachesTo(target, dice), 0)
}
