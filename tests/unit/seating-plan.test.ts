import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { planTables } from '../../src/core/games/seating-plan'
import { SEEDED } from '../support/games'

const facts = factsIn(PRESETS.upTo10)
const partiesOf = (sizes, needs = []) =>
  sizes.map((size, index) => ({ studentIds: Array(size).fill(index), facts, need: needs[index] ?? 0 }))
const sizesOf = (tables) => tables.map((table) => table.flatMap(({ studentIds }) => studentIds).length)

test.each([
  [[1], [1]],
  [[1, 1, 1, 1, 1], [5]],
  [
    [1, 1, 1, 1, 1, 1],
    [3, 3],
  ],
  [
    [2, 2, 2],
    [2, 4],
  ],
  [
    [4, 4],
    [4, 4],
  ],
  [[4, 1], [5]],
])('screens of %j sit at tables of %j', (screens, tables) => {
  expect(sizesOf(planTables(partiesOf(screens), 6)).sort()).toEqual(tables)
})

test('children of like need sit together', () => {
  const tables = planTables(partiesOf([1, 1, 1, 1, 1, 1], [0.9, 0.1, 0.8, 0.2, 0.7, 0.3]), 6)
  expect(tables.map((table) => table.map(({ need }) => need))).toEqual([
    [0.9, 0.8, 0.7],
    [0.3, 0.2, 0.1],
  ])
})

test('every screen gets one table, and six or more children at a screen each sit only in threes and fours', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 35 }), (sizes) => {
      const parties = partiesOf(sizes)
      const tables = planTables(parties, 6)
      expect(tables.flat()).toEqual(parties)
      expect(sizesOf(tables).filter((size) => size > 6)).toEqual([])
      const alone = sizesOf(planTables(partiesOf([...sizes, ...Array(6)].map(() => 1)), 6))
      expect(alone.filter((size) => size !== 3 && size !== 4)).toEqual([])
    }),
    SEEDED,
  )
})
