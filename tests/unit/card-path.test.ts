import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOf, spell } from '../../src/core/facts/fact'
import { factsIn, PRESETS, withFactToggled } from '../../src/core/facts/fact-set'
import { factsOfTable, pathThrough, tablesOf } from '../../src/core/learning/card-path'
import { speedOf, typingTimeOf } from '../../src/core/learning/speed'
import { responseTo } from '../../src/core/learning/typed-response'
import { seededRandom } from '../../src/core/random'
import { anyFacts, SEEDED } from '../support/games'

test('a table counts up with its own number first', () => {
  expect(factsOfTable(7, factsIn(PRESETS.upTo5)).map(spell)).toEqual(['7x2', '7x3', '7x4', '7x5'])
})

test('a single fact that was switched on brings its table', () => {
  const set = withFactToggled(PRESETS.upTo5, '6x7')
  expect(tablesOf(set.tables, factsIn(set))).toEqual([2, 3, 4, 5, 7])
})

test('a path shows every fact before it asks for it from memory, and never asks one twice running', async () => {
  await fc.assert(
    fc.property(anyFacts, fc.integer(), (set, seed) => {
      const paths = tablesOf([], set).map((table) => pathThrough(factsOfTable(table, set), seededRandom(seed)))
      expect(new Set(paths.flat().map(({ fact }) => keyOf(fact)))).toEqual(new Set(set))
      for (const path of paths) {
        const facts = path.map(({ fact }) => spell(fact))
        expect(path.map(({ isShownFirst }) => isShownFirst)).toEqual(
          facts.map((fact, index) => facts.indexOf(fact) === index),
        )
        expect(facts.filter((fact, index) => fact === facts[index - 1])).toEqual([])
      }
    }),
    SEEDED,
  )
})

test.each([
  ['recall', 42, { shown: null, given: '42', outcome: 'right' }],
  ['recall', 6, { shown: null, given: '6', outcome: 'wrong' }],
  ['reverse', 6, { shown: 42, given: '6', outcome: 'right' }],
  ['reverse', 42, { shown: 42, given: '42', outcome: 'wrong' }],
  ['recall', 'blank', { given: null, outcome: 'blank' }],
])('for 7×6 as a %s, %s is %j', (kind, typed, response) => {
  expect(responseTo({ kind, fact: { a: 7, b: 6 } }, typed)).toMatchObject(response)
})

test('one fumble changes neither the typing allowance nor a fact’s speed', () => {
  const times = (...firstKeys) => firstKeys.map((firstKeyMs) => ({ firstKeyMs, totalMs: firstKeyMs + 500 }))
  const typing = typingTimeOf(times(900, 1100, 9000, 1000, 800))
  expect(typing).toEqual({ firstKeyMs: 1000, totalMs: 1500 })
  expect([speedOf(times(2000, 20_000, 3000), typing, 3000), speedOf(times(2000, 5000, 6000), typing, 3000)]).toEqual([
    'quick',
    'slow',
  ])
})
