import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  classFactsOf,
  commonWrongNumbers,
  hardestOf,
  levelOf,
  notPractising,
} from '../../src/core/learning/class-figures'
import { addDays, daysBetween, mondayOf } from '../../src/core/learning/days'
import { missSummaryOf } from '../../src/core/learning/miss-summary'
import { periodsOf, trendOf } from '../../src/core/learning/trend'
import { rowOf, typed } from '../support/progress'

test.each([
  [0, 0, 'unknown'],
  [0, 9, 'few'],
  [9, 10, 'well'],
  [899, 1000, 'fair'],
  [6, 10, 'shaky'],
  [5, 10, 'hard'],
])('%i of %i is %s', (right, outOf, level) =>
  expect(levelOf({ accuracy: { right, outOf }, afterHelp: { right: 0, outOf: 0 } })).toBe(level),
)

test('one miss in one answer does not outrank a fact that many miss', () => {
  const facts = classFactsOf([
    rowOf('Ada', '2x2=5@1 7x8=54@1 7x8=54@2 7x8@3 7x8@4 3x3@1'),
    rowOf('Ben', '7x8@1 7x8=49@2 7x8=54@2'),
    rowOf('Cy', ''),
  ])
  const [first, ...rest] = hardestOf(facts)
  expect([first.fact, ...rest.map(({ fact }) => fact)]).toEqual(['7x8', '2x2'])
  expect(first.accuracy).toEqual({ right: 3, outOf: 7 })
  expect(first.bands).toEqual({ secure: 1, 'getting-there': 0, 'needs-work': 1, 'not-asked': 1 })
  expect(first.missedBy.map(({ student }) => student.given)).toEqual(['Ben', 'Ada'])
  expect(commonWrongNumbers(first)).toEqual([
    { given: 54, times: 3, children: 2 },
    { given: 49, times: 1, children: 1 },
  ])
})

test('a child has not practised after seven days without an answer', () => {
  const rows = [rowOf('Ada', '2x2@4'), rowOf('Ben', '2x2@3'), rowOf('Cy', '')]
  expect(notPractising(rows, '2026-03-10').map(({ student }) => student.given)).toEqual(['Cy', 'Ben'])
})

test('a summary names who missed what, and a blank is no miss', () => {
  const by = (studentId, text) => text.split(' ').map((one) => ({ ...typed(one), studentId }))
  const blank = { ...typed('2x3@1'), studentId: 'cy', given: null, outcome: 'blank' }
  const summary = missSummaryOf([...by('ada', '3x4=7@1 7x8=54@1 7x8@1'), ...by('ben', '8x7=?@1 2x2@1'), blank])
  expect(summary).toMatchObject({ score: { right: 2, outOf: 5 }, notAnswered: 1 })
  expect(summary.missed.map(({ fact, by }) => [fact, ...by.map(({ studentId }) => studentId)])).toEqual([
    ['7x8', 'ada', 'ben'],
    ['3x4', 'ada'],
  ])
  expect(summary.children.at(-1)).toEqual({ studentId: 'cy', score: { right: 0, outOf: 0 }, notAnswered: 1 })
})

const dayOf = (offset) => new Date(Date.UTC(1999, 0, 1 + offset)).toISOString().slice(0, 10)

test('days add up as the calendar’s do', async () => {
  await fc.assert(
    fc.property(fc.nat(40_000), fc.integer({ min: -4000, max: 4000 }), (start, count) => {
      expect(addDays(dayOf(start), count)).toBe(dayOf(start + count))
      expect(new Date(mondayOf(dayOf(start))).getUTCDay()).toBe(1)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('periods cover any span once, in at most 16', async () => {
  await fc.assert(
    fc.property(fc.nat(10_000), fc.oneof(fc.nat(40), fc.nat(5000)), (start, length) => {
      const periods = periodsOf(dayOf(start), dayOf(start + length))
      expect(periods.length).toBeLessThanOrEqual(16)
      expect(daysBetween(periods[0].from, dayOf(start))).toBeOneOf([0, 1, 2, 3, 4, 5, 6])
      expect(periods.at(-1).to).toBe(dayOf(start + length))
      expect(periods.slice(1).map(({ from }) => from)).toEqual(periods.slice(0, -1).map(({ to }) => addDays(to, 1)))
    }),
    { seed: 2 },
  )
})

test('a trend gives each period its own answers, and the states as they then stood', () => {
  const at = (date, right) => ({ day: `2026-03-0${date}`, right })
  const points = trendOf(periodsOf('2026-03-01', '2026-03-04'), [
    [at(1, false), at(2, true), at(4, true)],
    [at(4, false)],
  ])
  expect(points.map(({ accuracy: { right, outOf }, bands }) => [right, outOf, ...Object.values(bands)])).toEqual([
    [0, 1, 0, 0, 1],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 1, 0],
    [1, 2, 1, 0, 1],
  ])
})
