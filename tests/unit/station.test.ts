import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { comfortsFor } from '../../src/core/comfort'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { toppedUp } from '../../src/core/games/pairs/deck'
import { nextGroup } from '../../src/core/station/group'
import { countsAsTurn, queueOf } from '../../src/core/station/queue'
import { SEEDED } from '../support/games'

const FACTS = factsIn(PRESETS.upTo5)
const needing = (need, facts = FACTS) => new Map(facts.map((fact) => [fact, need]))

/** From lines such as `a had-turn mon`. */
const callsOf = (lines) =>
  lines.map((line, index) => {
    const [studentId, outcome, day] = line.split(' ')
    return { studentId, outcome, day, timeMs: index + 1 }
  })

test.each([
  ['nobody has been called', [], 'abc'],
  ['yesterday’s turns carry over', ['b had-turn mon', 'a had-turn mon'], 'cba'],
  ['a child who is passed over waits for the rest', ['b had-turn mon', 'a not-here tue'], 'cba'],
  ['and has their place back the next day', ['a not-here mon', 'b walked-away mon', 'c had-turn mon'], 'abc'],
])('the queue: %s', (_, lines, order) => {
  expect(queueOf([...'abc'], callsOf(lines), 'tue').map(({ studentId }) => studentId)).toEqual([...order])
})

const NEEDS = { a: needing(0.8), b: needing(0.1), c: needing(0.7), d: needing(0.2), e: needing(0.8, ['2x2', '7x7']) }

test.each([
  ['like needs go together', [], {}, 'ac'],
  ['a longer wait comes before likeness', ['c had-turn mon'], {}, 'ad'],
  ['those who have come stay', ['a not-here tue'], { keep: ['d'] }, 'db'],
  ['a child who is not here is not called straight back', ['c not-here tue'], { size: 4 }, 'adb'],
  ['too few facts in common leave a child alone', [...'abcd'].map((id) => `${id} had-turn mon`), {}, 'e'],
])('the group: %s', (_, lines, changes, group) => {
  const grouping = { size: 2, leastShared: 6, keep: [], needsOf: (id) => NEEDS[id], ...changes }
  expect(nextGroup(queueOf([...'abcde'], callsOf(lines), 'tue'), grouping)).toEqual([...group])
})

test('whatever their needs, nobody is two turns ahead of anyone within a day', async () => {
  const anyClass = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 4, maxLength: 12 })
  await fc.assert(
    fc.property(anyClass, fc.integer({ min: 1, max: 4 }), (levels, size) => {
      const needs = levels.map((level) => needing(level, FACTS.slice(0, 6)))
      const [ids, lines] = [Object.keys(levels), []]
      for (let turn = 0; turn < 12; turn += 1) {
        const queue = queueOf(ids, callsOf(lines), 'mon')
        const group = nextGroup(queue, { size, leastShared: 6, keep: [], needsOf: (id) => needs[id] })
        expect([group[0], new Set(group).size]).toEqual([queue[0].studentId, size])
        lines.push(...group.map((id) => `${id} had-turn mon`))
        const turns = ids.map((id) => lines.filter((line) => line.startsWith(`${id} `)).length)
        expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1)
      }
    }),
    SEEDED,
  )
})

test('a turn counts from half way', () => {
  expect([countsAsTurn(89, 3), countsAsTurn(90, 3)]).toEqual([false, true])
})

test('wanted facts outside the set are dropped, a few are topped up with the best known, and enough are left alone', () => {
  const need = (fact) => FACTS.indexOf(fact)
  expect(toppedUp(['5x8', '7x8', FACTS[1]], FACTS.toReversed(), need)).toEqual([
    '5x8',
    FACTS[1],
    FACTS[0],
    ...FACTS.slice(2, 5),
  ])
  expect(toppedUp(FACTS.slice(-7), FACTS, need)).toEqual(FACTS.slice(-7))
})

test('a table gets what the PC and any of its players need, and nothing of anyone else’s', () => {
  const comforts = { pc: ['reducedMotion'], students: { a: ['largerText'], b: ['noTimeLimits'], c: ['highContrast'] } }
  expect(comfortsFor(comforts, ['a', 'b', 'd'])).toEqual(['largerText', 'reducedMotion', 'noTimeLimits'])
})
