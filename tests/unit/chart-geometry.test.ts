import { expect, test } from 'vitest'
import { drawGrid } from '../../src/renderer/print/report/grid-drawing'
import { FAMILY_MARKS } from '../../src/renderer/print/report/family-marks'
import { trendColumnsOf } from '../../src/renderer/ui/progress/trend-columns'
import { gridFactorsOf } from '../../src/renderer/ui/grid-factors'
import { summarise } from '../../src/core/learning/fact-summary'
import { progressOf } from '../../src/core/learning/progress'
import { range } from '../../src/core/lists'

const pointOf = (secure, gettingThere, needsWork, outOf = 0) => ({
  from: '2026-03-02',
  to: '2026-03-08',
  accuracy: { right: outOf / 2, outOf },
  bands: { secure, 'getting-there': gettingThere, 'needs-work': needsWork },
})

test('a column stacks secure on the floor and needs work on top, as shares of the tallest', () => {
  expect(trendColumnsOf([pointOf(0, 1, 1), pointOf(4, 2, 2, 10)])).toMatchObject([
    {
      percent: null,
      parts: [
        { band: 'getting-there', count: 1, base: 0, height: 0.125 },
        { band: 'needs-work', count: 1, base: 0.125, height: 0.125 },
      ],
    },
    {
      percent: 50,
      parts: [
        { band: 'secure', count: 4, base: 0, height: 0.5 },
        { band: 'getting-there', count: 2, base: 0.5, height: 0.25 },
        { band: 'needs-work', count: 2, base: 0.75, height: 0.25 },
      ],
    },
  ])
})

test('at most six columns are dated, counting back from the last', () => {
  const columns = trendColumnsOf(range(1, 14).map(() => pointOf(1, 0, 0)))
  expect(columns.flatMap(({ isDated }, index) => (isDated ? index + 1 : []))).toEqual([2, 5, 8, 11, 14])
})

test('a grid runs from 2 to 10, and further only for facts of the tables', () => {
  expect(gridFactorsOf(['3x4', '2x24'])).toEqual(range(2, 10))
  expect(gridFactorsOf(['1x4', '4x12'])).toEqual(range(1, 12))
})

test('the paper grid draws a family’s mark in each square of a fact', () => {
  const missed = {
    kind: 'recall',
    outcome: 'wrong',
    gameId: null,
    assisted: false,
    inSet: true,
    day: '2026-03-02',
  } as const
  const progress = progressOf(['7x7', '7x8'], [summarise('7x8', [{ ...missed, shown: null, given: '54' }])])
  const { marks, squares } = drawGrid(progress, 100)
  expect(marks.map(({ name, path }) => [name, path.d.split(FAMILY_MARKS[name].d).length - 1])).toEqual([
    ['not-asked', 1],
    ['needs-work', 2],
  ])
  expect(Object.keys(squares)).toEqual(['outside', 'not-asked', 'needs-work'])
})
