import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, presetOf, PRESETS, sharedFacts, withFactToggled, withTables } from '../../src/core/facts/fact-set'
import { SEEDED } from '../support/games'

test.each([
  ['tables 2 to 10', PRESETS.upTo10, 45],
  ['up to 5', PRESETS.upTo5, 30],
  ['up to 12', PRESETS.upTo12, 66],
  ['one table', withTables(PRESETS.upTo10, { tables: [7] }), 9],
  ['up to 5, as far as × 5', withTables(PRESETS.upTo5, { upTo: 5 }), 10],
  ['up to 5, with 0 and 1', withTables(PRESETS.upTo5, { withZeroAndOne: true }), 38],
  ['no tables', withTables(PRESETS.upTo5, { tables: [] }), 0],
])('%s', (_name, set, count) => {
  expect(factsIn(set)).toHaveLength(count)
})

test('"up to 5" holds 5×9 but not 6×7', () => {
  expect(factsIn(PRESETS.upTo5)).toContain('5x9')
  expect(factsIn(PRESETS.upTo5)).not.toContain('6x7')
})

test('a single switch outlasts a change of tables', () => {
  const set = withFactToggled(withFactToggled(PRESETS.upTo5, '6x7'), '2x2')
  const facts = factsIn(withTables(set, { tables: [2] }))
  expect(facts).toContain('6x7')
  expect(facts).not.toContain('2x2')
  expect(presetOf(set)).toBeNull()
})

test('switching a fact changes that fact alone, and twice changes nothing', async () => {
  const factor = fc.integer({ min: 0, max: 12 })
  await fc.assert(
    fc.property(fc.constantFrom(...Object.values(PRESETS)), fc.record({ a: factor, b: factor }), (set, fact) => {
      const once = withFactToggled(set, keyOf(fact))
      expect([...new Set(factsIn(once)).symmetricDifference(new Set(factsIn(set)))]).toEqual([keyOf(fact)])
      expect(withFactToggled(once, keyOf(fact))).toEqual(set)
    }),
    SEEDED,
  )
})

test('players with different sets share the facts in all of them', () => {
  const sevens = factsIn(withTables(PRESETS.upTo10, { tables: [7] }))
  expect(sharedFacts([factsIn(PRESETS.upTo5), sevens])).toEqual(['2x7', '3x7', '4x7', '5x7'])
})
