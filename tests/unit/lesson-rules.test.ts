import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { classRiverLife } from '../../src/core/lesson/class-river'
import { agreesWith, factToAsk, nextCall } from '../../src/core/lesson/round'
import { commonestWrongAnswers, factToShow } from '../../src/core/lesson/show-me'
import { slidesOf } from '../../src/core/lesson/slides'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'

const child = (id, more = {}) => ({ id, isHeard: false, lastCalledDay: '', ...more })
const knowing = (chances, state = 'another-day') =>
  Object.entries(chances).map(([fact, chance]) => ({ fact, chance, state }))

function callsOf(present, count, seed, before = []) {
  const random = seededRandom(seed)
  return range(1, count).reduce((calls) => [...calls, nextCall(present, calls, random)], before)
}

describe('calling a child', () => {
  test('nobody is called twice before everyone is called once, nor twice running', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 2, max: 35 }), fc.integer(), (size, seed) => {
        const present = range(1, size).map((n) => child(`c${n}`, { isHeard: n % 3 === 0 }))
        const ids = callsOf(present, size * 3, seed).map(({ studentId }) => studentId)
        for (const lap of [0, 1, 2]) expect(new Set(ids.slice(lap * size, (lap + 1) * size)).size).toBe(size)
        expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([])
      }),
      { seed: 1, numRuns: 40 },
    )
  })

  test('those not heard from go first, then those who have waited most days', () => {
    const present = [
      child('heard', { isHeard: true }),
      child('yesterday', { lastCalledDay: '2026-03-09' }),
      child('last week', { lastCalledDay: '2026-03-03' }),
      child('never'),
    ]
    expect(callsOf(present, 4, 1).map(({ studentId }) => studentId)).toEqual([
      'never',
      'last week',
      'yesterday',
      'heard',
    ])
  })

  test('each of four children is as likely to be first', () => {
    const present = [...'abcd'].map((id) => child(id))
    const firsts = Object.groupBy(range(1, 2000), (seed) => callsOf(present, 1, seed)[0].studentId)
    for (const { id } of present) expect(Math.abs(firsts[id].length - 500)).toBeLessThan(70)
  })

  test('a latecomer joins the lap, and is not called again and again to catch up', () => {
    const early = [...'abc'].map((id) => child(id))
    const calls = callsOf([...early, child('late')], 7, 2, callsOf(early, 10, 1))
    expect(calls.filter(({ studentId }) => studentId === 'late')).toHaveLength(2)
  })

  test('one child is called every time, and an empty room never', () => {
    expect(callsOf([child('a')], 2, 1)).toEqual([1, 2].map((lap) => ({ studentId: 'a', lap })))
    expect(nextCall([], [], seededRandom(1))).toBeNull()
  })
})

test.each([
  ['one that they can probably give', {}, '4x6'],
  ['not one that the class has just heard', { asked: ['4x6'] }, '2x2'],
  ['not one that they have had help with', { spent: ['4x6'] }, '2x2'],
  ['a repeat sooner than one far too hard', { asked: ['4x6'], spent: ['2x2'] }, '4x6'],
])('a child is asked %s', (_, setting, wanted) => {
  const known = knowing({ '2x2': 0.99, '4x6': 0.8, '7x8': 0.3 })
  for (const seed of range(1, 20))
    expect(keyOf(factToAsk(known, { asked: [], spent: [], ...setting }, seededRandom(seed)))).toBe(wanted)
})

test('Show me asks today’s facts, then the shared ones that are least sure, before any repeat', () => {
  const children = [knowing({ '2x2': 0.9, '3x4': 0.5, '9x9': 0.1 }), knowing({ '2x2': 0.9, '3x4': 0.6 })]
  const asked = range(1, 5).reduce((facts) => [...facts, factToShow(['6x7'], children, facts)], [])
  expect(asked).toEqual(['6x7', '3x4', '2x2', '9x9', '6x7'])
  expect(factToShow([], [], [])).toBeNull()
})

test.each([
  ['both', 'story array question answer'],
  ['stories', 'story question answer'],
  ['arrays', 'array question answer'],
])('with %s, a fact is taught as: %s', (help, looks) => {
  expect(slidesOf(['6x7'], help).map(({ look }) => look)).toEqual(looks.split(' '))
})

test.each([
  ['right', 48, true],
  ['right', 49, false],
  ['wrong', 49, true],
  ['wrong', 48, false],
  ['dont-know', 49, false],
])('the mark %s beside a typed %i for 6×8 agrees: %s', (mark, typed, agrees) => {
  expect(agreesWith(mark, typed, { a: 6, b: 8 })).toBe(agrees)
})

test('the three commonest wrong answers are shown, in an order that does not tell who came first', () => {
  const responses = [
    ...[63, 100, 54, 49, 54, 65].map((given) => ({ given: String(given), outcome: 'wrong' })),
    ...Array(3).fill({ given: '56', outcome: 'right' }),
    ...Array(3).fill({ given: null, outcome: 'dont-know' }),
  ]
  const shown = commonestWrongAnswers(responses)
  expect(shown.map(({ given, times }) => `${given}×${times}`)).toEqual(['54×2', '49×1', '63×1'])
  expect(commonestWrongAnswers(responses.toReversed())).toEqual(shown)
})

test('the class’s river starts empty, and gains at most one thing for an answer', () => {
  expect([0, 1, 100, 1600].map(classRiverLife)).toEqual([0, 1, 20, 80])
  expect(new Set(range(1, 2000).map((count) => classRiverLife(count) - classRiverLife(count - 1)))).toEqual(
    new Set([0, 1]),
  )
})
