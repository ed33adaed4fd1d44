import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { planOf } from '../../src/core/learning/plan'
import { simulateGames } from '../../src/core/learning/simulation'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { rowOf, typed } from '../support/progress'

const secureIn = (facts) => facts.map((fact) => `${fact}@1 ${fact}@2`).join(' ')

test('the three facts are those that most children need, and a mended one is not among them', () => {
  const mended = '9x9=?@1 9x9=?@1 9x9@2 9x9@3'
  const rows = [`7x8=?@1 6x7=?@1 ${mended}`, `7x8=?@1 6x7=?@1 ${mended}`, `7x8=?@1 4x4=?@1 11x12=?@1`].map(
    (answers, n) => rowOf(`c${n}`, answers),
  )
  expect(planOf(rows, PRESETS.upTo10).facts.map(({ fact, reason }) => `${fact} ${reason}`)).toEqual([
    '7x8 missed',
    '6x7 missed',
    '4x4 missed',
  ])
})

test('a class with no answers starts on easy facts, with no groups', () => {
  const plan = planOf([rowOf('Ada', ''), rowOf('Ben', '')], PRESETS.upTo10)
  expect(plan).toMatchObject({
    facts: ['2x2', '2x10', '2x3'].map((fact) => ({ fact, reason: 'new' })),
    groups: [],
    ready: [],
  })
})

test('eight with one mix-up make two tables of four, and a child who has mended it is left out', () => {
  const mixUp = '7x8=54@1 7x8=54@2 7x8=54@3'
  const rows = [...range(1, 8).map((n) => rowOf(`c${n}`, mixUp)), rowOf('mended', `${mixUp} 7x8@4 7x8@5`)]
  const { groups } = planOf(rows, PRESETS.upTo10)
  expect(groups.map(({ studentIds }) => studentIds.length)).toEqual([4, 4])
  expect(groups[0]).toMatchObject({ need: { kind: 'confusion', given: 54 }, facts: ['7x8', '6x9'] })
})

test('a child is ready with nine in ten secure and nothing that needs work', () => {
  const deck = PRESETS.twoFiveTen
  const facts = factsIn(deck)
  const rows = [
    rowOf('ready', secureIn(facts.slice(2)), deck),
    rowOf('too few', secureIn(facts.slice(3)), deck),
    rowOf('one missed', `${secureIn(facts.slice(1))} ${facts[0]}=?@2`, deck),
  ]
  expect(planOf(rows, deck).ready).toMatchObject([
    { studentId: 'ready', secure: 22, outOf: 24, table: 3, nextSet: { tables: [2, 3, 5, 10] } },
  ])
  expect(planOf([rowOf('done', secureIn(factsIn(PRESETS.upTo12)), PRESETS.upTo12)], PRESETS.upTo12).ready).toEqual([])
})

test('in any class, no child is in two groups, and every group has a table’s worth of children and a deck', async () => {
  const quirks = [undefined, undefined, 'adds', 'mixes-up', 'swaps']
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 8, max: 30 }), (seed, size) => {
      const rows = range(1, size).map((child) => {
        const games = simulateGames(factsIn(PRESETS.upTo10), 5, seededRandom(seed, child), quirks[child % 5])
        return rowOf(
          `c${child}`,
          games.flatMap((game, day) => game.map((one) => ({ ...typed(`2x2@${day + 1}`), ...one }))),
        )
      })
      const { groups } = planOf(rows, PRESETS.upTo10)
      const grouped = groups.flatMap(({ studentIds }) => studentIds)
      expect(grouped.length).toBeGreaterThan(0)
      expect(new Set(grouped).size).toBe(grouped.length)
      for (const { studentIds, facts, deck, need } of groups) {
        expect(studentIds.length).toBeOneOf(range(need.kind === 'facts' ? 2 : 1, 6))
        expect(new Set(deck).size).toBe(12)
        expect(deck).toEqual(expect.arrayContaining(facts))
      }
    }),
    { seed: 3, numRuns: 20 },
  )
})
