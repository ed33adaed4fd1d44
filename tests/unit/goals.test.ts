import { expect, test } from 'vitest'
import { dayMarks, valueMarks } from '../../src/core/day-chart'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { addDays } from '../../src/core/learning/days'
import { range } from '../../src/core/lists'
import { courseOn, firstDraftOf } from '../../src/core/probes/goal'
import { probeQuestions } from '../../src/core/probes/questions'
import { seededRandom } from '../../src/core/random'

const set = PRESETS.upTo10
const weekly = (scores) =>
  scores.map((right, week) => ({ id: null, set, minutes: 1, right, day: addDays('2026-01-05', 7 * week) }))

/** From a baseline of 10 on 19 January, the line rises by 2 a week. */
const goal = { set, minutes: 1, target: 30, byDay: '2026-03-30', fromDay: null }

test.each([
  [[], 'needs-baseline', 0],
  [[14, 8], 'needs-baseline', 0],
  [[14, 10, 3], 'begun', 0],
  [[14, 10, 3, 12], 'on-track', 0],
  [[14, 10, 3, 11, 13, 15], 'below', 3],
  [[14, 10, 3, 11, 13, 15, 17], 'change', 4],
  [[14, 10, 3, 11, 13, 16, 17, 19], 'below', 2],
  [[14, 10, 3, 11, 13, 15, 17, 20], 'on-track', 0],
  [[14, 10, 3, 30], 'reached', 0],
])('weekly probes of %j are %s, with %i below the line', (scores, verdict, belowInARow) => {
  expect(courseOn(set, weekly(scores), goal)).toMatchObject({ verdict, belowInARow })
})

test('the aim line runs from the median of the first three probes to the goal, and is level after it', () => {
  const { baseline, probes } = courseOn(set, weekly([14, 10, 3, ...range(1, 12)]), goal)
  expect(baseline).toEqual({ day: '2026-01-19', perMinute: 10 })
  expect(probes.map(({ aim }) => aim)).toEqual([null, null, null, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 30, 30])
})

test('probes of another set, or from before the goal, make no baseline', () => {
  const probes = weekly([1, 2, 20, 22, 24]).with(1, { ...weekly([0, 2])[1], set: PRESETS.upTo12 })
  expect(courseOn(set, probes, goal).baseline.perMinute).toBe(20)
  expect(courseOn(set, probes, { ...goal, fromDay: '2026-01-06' }).baseline.perMinute).toBe(22)
  expect(courseOn(set, probes, null)).toMatchObject({ verdict: null, belowInARow: 0 })
})

test('a sheet draws evenly from its set, and never asks a fact twice running', () => {
  for (const seed of range(1, 60)) {
    const facts = factsIn(set).slice(0, 2 + (seed % 44))
    const keys = probeQuestions(facts, 80, seededRandom(seed)).map(keyOf)
    const times = facts.map((fact) => keys.filter((key) => key === fact).length)
    expect(keys).toHaveLength(80)
    expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(1)
    expect(keys.filter((key, index) => key === keys[index + 1])).toEqual([])
  }
})

test.each([
  [[], 20, null],
  [[8, 12, 9], 19, null],
  [[1, 2, 14, 20, 15], 25, '2026-01-19'],
])('after probes of %j a new goal is offered at %i, counted from %s', (scores, target, fromDay) => {
  const draft = firstDraftOf({ set, minutes: 1 }, weekly(scores), '2026-03-02')
  expect(draft).toEqual({ set, minutes: 1, target, fromDay, byDay: '2026-05-11' })
})

test('a chart’s marks are few and round, and cover any value and any span of days', () => {
  expect(valueMarks(24)).toEqual([0, 5, 10, 15, 20, 25, 30])
  for (const size of range(0, 400)) {
    const [values, days] = [valueMarks(size / 3), dayMarks('2026-01-05', addDays('2026-01-05', size))]
    expect(values.at(-1)).toBeGreaterThan(size / 3)
    expect(values.every(Number.isInteger)).toBe(true)
    expect(Math.max(values.length, days.length)).toBeLessThanOrEqual(7)
    expect(days.at(-1) <= addDays('2026-01-05', size)).toBe(true)
  }
})
