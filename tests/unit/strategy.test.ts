import { expect, test } from 'vitest'
import { factOf, productOf, turnedRound } from '../../src/core/facts/fact'
import { strategyFor } from '../../src/core/facts/strategy'
import { range, sumOf } from '../../src/core/lists'

const FACTS = range(0, 12).flatMap((a) => range(0, 12).map((b) => ({ a, b })))

test.each([
  ['0x0', 'none', 0, [], false],
  ['7x0', 'none', 7, [], true],
  ['1x10', 'one-lot', 10, [1], false],
  ['11x10', 'tens', 11, [10], true],
  ['2x12', 'double', 12, [1, 1], false],
  ['3x7', 'double-and-one', 7, [2, 1], false],
  ['7x4', 'double-twice', 7, [2, 2], true],
  ['5x8', 'half-of-ten', 8, [10, -5], false],
  ['6x7', 'five-and-one', 7, [5, 1], false],
  ['7x8', 'five-and-two', 8, [5, 2], false],
  ['8x8', 'double-four', 8, [4, 4], false],
  ['6x9', 'ten-less-one', 6, [10, -1], true],
  ['11x12', 'ten-and-one', 12, [10, 1], false],
  ['12x12', 'ten-and-two', 12, [10, 2], false],
] as const)('%s is worked out as %s', (key, name, size, parts, isTurned) => {
  expect(strategyFor(factOf(key))).toMatchObject({ name, size, parts, isTurned })
})

test('the parts of every fact make its product', () => {
  for (const fact of FACTS) {
    const { lots, size, parts, isTurned } = strategyFor(fact)
    expect(sumOf(parts, (rows) => rows * size)).toBe(productOf(fact))
    expect({ a: lots, b: size }).toEqual(isTurned ? turnedRound(fact) : fact)
  }
})

test('a fact has the same strategy either way round', () => {
  for (const fact of FACTS) expect(strategyFor(turnedRound(fact)).name).toBe(strategyFor(fact).name)
})

test('a fact beyond the tables is refused', () => {
  expect(() => strategyFor({ a: 2, b: 13 })).toThrow(RangeError)
})
