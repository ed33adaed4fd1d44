import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { spell } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { planOf } from '../../src/core/learning/plan'
import { remedyFor } from '../../src/core/learning/remedies'
import { simulateGames } from '../../src/core/learning/simulation'
import { groupSlidesOf } from '../../src/core/lesson/group-slides'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { rowOf, typed } from '../support/progress'

const MIX_UP = '7x8=54@1 7x8=54@2 7x8=54@3'
const ADDS = '3x4=7@1 4x5=9@2 3x6=9@3'

test('one adult gets the most pressing group, and a second the next, filled up with children who need its facts', () => {
  const rows = [
    ...['a', 'b', 'c', 'd'].map((name) => rowOf(name, MIX_UP)),
    rowOf('adder', ADDS),
    rowOf('joiner', '3x4=?@1'),
    rowOf('other set', '4x5=?@1', PRESETS.twoFiveTen),
    rowOf('fine', '2x2@1'),
  ]
  const rotaFor = (adults) => planOf(rows, PRESETS.upTo10, { adults }).rota
  expect(rotaFor(1)).toMatchObject({
    groups: [{ studentIds: ['a', 'b', 'c', 'd'], joinerIds: [], pairs: [['7x8', '6x9']] }],
    aloneIds: ['adder', 'joiner', 'other set', 'fine'],
    waiting: [{ studentIds: ['adder'] }],
  })
  expect(rotaFor(2).groups[1]).toMatchObject({ studentIds: ['adder', 'joiner'], joinerIds: ['joiner'] })
  expect(rotaFor(4)).toMatchObject({ groups: { length: 2 }, aloneIds: ['other set', 'fine'], waiting: [] })
})

test('in any class, each child is with one adult or alone, and no group gets a fact outside a member’s set', async () => {
  const quirks = [undefined, undefined, 'adds', 'mixes-up', 'swaps']
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 4 }), (seed, size, adults) => {
      const rows = range(1, size).map((child) => {
        const set = child % 7 === 0 ? PRESETS.upTo5 : PRESETS.upTo10
        const games = simulateGames(factsIn(set), 5, seededRandom(seed, child), quirks[child % 5])
        return rowOf(
          `c${child}`,
          games.flatMap((game, day) => game.map((one) => ({ ...typed(`2x2@${day + 1}`), ...one }))),
          set,
        )
      })
      const { groups: needs, rota } = planOf(rows, PRESETS.upTo10, { adults })
      expect(rota.groups).toHaveLength(Math.min(adults, needs.length))
      const placed = [...rota.groups.flatMap(({ studentIds }) => studentIds), ...rota.aloneIds]
      expect(placed.sort()).toEqual(rows.map(({ student }) => student.id).sort())
      for (const { studentIds, deck, facts, joinerIds } of rota.groups) {
        expect(studentIds.length).toBeLessThanOrEqual(6)
        for (const { student, progress } of rows.filter((row) => studentIds.includes(row.student.id))) {
          expect(progress.set).toEqual(expect.arrayContaining(deck))
          if (joinerIds.includes(student.id))
            expect(facts.map((fact) => progress.summaries[fact]?.state)).toContain('needs-work')
        }
      }
    }),
    { seed: 5, numRuns: 20 },
  )
})

test('a habit of giving other facts’ results is shown as pairs, each ending with both answers given', () => {
  const misses = ['7x8=54', '6x7=45', '4x9=35', '6x8=49', '7x9=64', '4x7=27', '8x9=70', '3x8=25']
  const [group] = planOf([rowOf('a', misses.map((one, day) => `${one}@${day + 1}`).join(' '))], PRESETS.upTo10).groups
  expect(remedyFor(group.need).picture).toBe('pair')
  expect(group.pairs.map(([fact]) => fact)).toEqual(group.facts)
  expect(groupSlidesOf('pair', ['7x8', '6x9']).map(({ look, facts }) => `${look} ${facts.map(spell)}`)).toEqual([
    'pair 7x8,6x9',
    'question 7x8',
    'answer 7x8',
    'question 6x9',
    'answer 6x9',
  ])
})

test('a slow child practises facts that are secure, and none that was never asked', () => {
  const secure = factsIn(PRESETS.upTo10).slice(-14)
  const answers = secure.flatMap((fact) =>
    [1, 2].map((day) => ({ ...typed(`${fact}@${day}`), firstKeyMs: 9000, totalMs: 9500 })),
  )
  const [group] = planOf([rowOf('a', answers)], PRESETS.upTo10).groups
  expect(group.need.kind).toBe('slow')
  expect(secure).toEqual(expect.arrayContaining(group.deck))
})
