import { expect, test } from 'vitest'
import { readClaim } from '../../src/core/games/dice/claim'
import { closestApproach } from '../../src/core/games/dice/senior'
import { waysToMake } from '../../src/core/games/dice/solver'
import { wayOf } from '../../src/core/games/dice/way'
import { range } from '../../src/core/lists'

const TARGETS = range(1, 12)
const product = (sizes) =>
  sizes.reduce((rolls, size) => rolls.flatMap((roll) => range(1, size).map((die) => [...roll, die])), [[]])

/** Each distinct handful of the five dice, with the number of rolls that give it. */
const HANDFULS = [...Map.groupBy(product([6, 6, 6, 3, 3]), (dice) => dice.toSorted().join()).values()].map((rolls) => ({
  dice: rolls[0],
  rolls: rolls.length,
}))

/** Plain brute force: join any two parts with any sign, in either order, again and again. */
function bruteForce(parts, signs, visit) {
  for (const [i, left] of parts.entries()) {
    for (const [j, right] of parts.entries()) {
      if (i === j) continue
      const rest = parts.filter((_, k) => k !== i && k !== j)
      for (const sign of signs) {
        if (sign !== '-' && i > j) continue
        const value = sign === 'x' ? left.value * right.value : left.value + (sign === '+' ? right.value : -right.value)
        const joined = { value, used: left.used + right.used, sum: { sign, left: left.sum, right: right.sum } }
        visit(joined)
        bruteForce([...rest, joined], signs, visit)
      }
    }
  }
}

function waysByBruteForce(dice, multiply, keyOf) {
  const found = TARGETS.map(() => new Set())
  const visit = (part) => found[part.value - 1]?.add(keyOf(part))
  const parts = dice.map((die) => ({ value: die, used: 1, sum: die }))
  parts.forEach(visit)
  bruteForce(parts, multiply ? '+-x' : '+-', visit)
  return found.map((keys) => [...keys].sort())
}

test.each([false, true])(
  'on every distinct roll the solver finds the numbers of dice that brute force finds (multiplying: %s)',
  (multiply) => {
    for (const { dice } of HANDFULS) {
      const solved = TARGETS.map((target) => [
        ...new Set(waysToMake(target, dice, multiply).map((way) => way.dice.length)),
      ])
      expect(solved, dice.join()).toEqual(waysByBruteForce(dice, multiply, ({ used }) => used))
    }
  },
)

test.each([
  [false, 4],
  [true, 16],
])('it lists exactly the ways that brute force lists (multiplying: %s, on one roll in %i)', (multiply, every) => {
  for (const { dice } of HANDFULS.filter((_, index) => index % every === 3)) {
    const solved = TARGETS.map((target) =>
      waysToMake(target, dice, multiply)
        .map(({ sum }) => sum)
        .sort(),
    )
    expect(solved, dice.join()).toEqual(waysByBruteForce(dice, multiply, ({ sum }) => wayOf(sum)))
    for (const sum of solved[6])
      expect(readClaim(sum, dice, [0, 1, 2, 3, 4], multiply ? 'multiply' : 'add').value.valueOf()).toBe(7)
  }
})

test('1,042 of the 23,328 rolls are dead', () => {
  const rolls = HANDFULS.flatMap(({ dice, rolls: times }) =>
    TARGETS.map((target) => ({ times, isDead: waysToMake(target, dice, false).length === 0 })),
  )
  const total = (some) => some.reduce((sum, { times }) => sum + times, 0)
  expect([total(rolls.filter(({ isDead }) => isDead)), total(rolls)]).toEqual([1042, 23328])
})

test('the simplest way comes first', () => {
  expect(waysToMake(5, [5, 2, 2], false).map(({ sum }) => sum)).toEqual(['5', '5+2-2'])
})

test('in senior play no sum comes closer than the solver’s', () => {
  const operations = [
    (a, b) => a + b,
    (a, b) => a - b,
    (a, b) => a * b,
    (a, b) => a / b,
    (a, b) => (Number.isInteger(b) ? a ** b : NaN),
  ]
  for (const dice of product([6, 6, 6]).filter(([a, b, c]) => a <= b && b <= c)) {
    const orders = product([3, 3, 3])
      .filter((order) => new Set(order).size === 3)
      .map((order) => order.map((place) => dice[place - 1]))
    const values = orders.flatMap(([a, b, c]) =>
      operations.flatMap((f, i) =>
        operations.flatMap((g, j) => [g(f(a, b), c), i === 4 && j === 4 ? NaN : f(a, g(b, c))]),
      ),
    )
    for (const target of [1, 7, 22, 49, 77, 110, 144]) {
      const least = Math.min(...values.filter(Number.isFinite).map((value) => Math.abs(value - target)))
      expect(closestApproach(target, dice).distance.valueOf(), `${target} from ${dice}`).toBeCloseTo(least, 9)
    }
  }
})
