import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readAnswers, replayElo, replayPredictor, splitChildren } from '../../bench/model/replay'
import { aucOf, logLossOf } from '../../bench/model/scores'
import { factOf } from '../../src/core/facts/fact'
import { ANSWER_KINDS, OUTCOMES } from '../../src/core/learning/answer'
import { daysBetween } from '../../src/core/learning/days'
import { PredictorMemory } from '../../src/core/learning/predictor/memory'
import { learn } from '../../src/core/learning/predictor/predictor'
import { NO_HISTORY } from '../../src/core/learning/predictor/state'
import { range } from '../../src/core/lists'
import { sharedFile } from '../support/files'

const DAY_MS = 86_400_000

function on(dayNumber, minute = 0) {
  const timeMs = Date.parse('2026-03-02T09:00:00Z') + dayNumber * DAY_MS + minute * 60_000
  return { timeMs, day: new Date(timeMs).toISOString().slice(0, 10) }
}

function answer(fact, outcome, more = {}) {
  const untimed = { firstKeyMs: null, totalMs: null }
  return { kind: 'recall', fact: factOf(fact), shown: null, assisted: false, outcome, ...untimed, ...on(0), ...more }
}

function after(answers, child = 'ada', memory = new PredictorMemory()) {
  for (const one of answers) memory.learn(child, one)
  return memory
}

const outlook = (memory, fact, when = on(1)) => memory.outlooksOf('ada', [fact], when)[0]
const chance = (...args) => outlook(...args).chance

describe('with no history', () => {
  test.each([
    ['3x4', '6x7'],
    ['6x7', '7x8'],
    ['0x9', '3x3'],
    ['1x12', '3x3'],
    ['9x10', '4x6'],
    ['2x9', '3x6'],
    ['5x8', '4x8'],
  ])('%s is easier than %s', (easier, harder) => {
    expect(chance(after([]), easier)).toBeGreaterThan(chance(after([]), harder))
  })
})

describe('what it learns from', () => {
  test('a miss tells most about its own fact, then its table, then the rest', () => {
    const logit = (p) => Math.log(p / (1 - p))
    const [right, wrong] = ['right', 'wrong'].map((outcome) => after([answer('6x8', outcome)]))
    const [own, table, other] = ['6x8', '6x7', '4x9'].map((f) => logit(chance(right, f)) - logit(chance(wrong, f)))
    expect(own).toBeGreaterThan(table)
    expect(table).toBeGreaterThan(other)
    expect(other).toBeGreaterThan(0)
  })

  test('a fact that other children miss is harder for a new child', () => {
    const memory = new PredictorMemory()
    for (const child of range(1, 30)) after([answer('3x8', 'wrong'), answer('4x6', 'right')], `child ${child}`, memory)
    expect(chance(after([]), '3x8')).toBe(chance(after([]), '4x6'))
    expect(chance(memory, '3x8')).toBeLessThan(chance(memory, '4x6') - 0.1)
  })

  test('a correction helps for now, and wears off', () => {
    const memory = after([answer('7x8', 'wrong')])
    const soon = outlook(memory, '7x8', on(0, 1))
    expect(soon.chance).toBeGreaterThan(soon.lastingChance)
    expect(soon.lastingChance).toBeGreaterThan(chance(memory, '7x8', on(1)))
    expect(chance(memory, '7x8', on(1))).toBeGreaterThan(chance(memory, '7x8', on(30)))
  })

  test('an assisted right answer shows less than one from memory', () => {
    const [helped, alone] = [true, false].map((assisted) => after([answer('7x8', 'right', { assisted })]))
    expect(chance(helped, '7x8')).toBeLessThan(chance(alone, '7x8'))
  })

  test('a slow fact is a weaker one, but a slow typist is no weaker', () => {
    const timed = (slowness, last) =>
      after(
        ['3x4', '3x6', '4x7', '7x8'].map((fact) =>
          answer(fact, 'right', { firstKeyMs: slowness * (fact === '7x8' ? last : 1000) }),
        ),
      )
    expect(chance(timed(1, 6000), '7x8')).toBeLessThan(chance(timed(1, 1000), '7x8'))
    expect(chance(timed(4, 1000), '7x8')).toBeCloseTo(chance(timed(1, 1000), '7x8'), 5)
  })

  test('factors beyond the tables teach nothing', () => {
    expect(after([answer('3x70', 'wrong', { kind: 'reverse' })])).toEqual(new PredictorMemory())
  })
})

describe('any log', () => {
  const time = fc.option(fc.nat(10_000_000))
  const result = fc.record({ outcome: fc.constantFrom(...OUTCOMES), firstKeyMs: time, totalMs: time })
  const row = fc
    .record({
      child: fc.constantFrom('ada', 'ben'),
      kind: fc.constantFrom(...ANSWER_KINDS),
      fact: fc.record({ a: fc.constantFrom(0, 7, 12), b: fc.constantFrom(6, 7, 999) }),
      shown: fc.constantFrom(null, 42, 49),
      assisted: fc.boolean(),
      dayNumber: fc.constantFrom(0, 1, 2, 900),
      result,
    })
    .map(({ child, dayNumber, result, ...asked }) => ({ child, answer: { ...asked, ...on(dayNumber), ...result } }))
  const log = fc.array(row, { maxLength: 60, size: 'max' })
  const chancesIn = (rows) => replayPredictor(rows).map(({ chance }) => chance)

  test('a prediction never depends on its own row’s outcome or timings, or on a later row', async () => {
    const property = fc.property(log, row, result, log, log, (above, own, otherResult, below, otherBelow) => {
      const changed = { ...own, answer: { ...own.answer, ...otherResult } }
      const upToOwn = (rows) => chancesIn(rows).slice(0, above.length + 1)
      expect(upToOwn([...above, changed, ...otherBelow])).toEqual(upToOwn([...above, own, ...below]))
    })
    await fc.assert(property, { seed: 1 })
  })

  test.each(['reverse', 'match', 'dice'])('the result on show does not give away a %s', (kind) => {
    const [fitting, other] = [42, 48].map((shown) => after([]).predict('ada', answer('6x7', 'right', { kind, shown })))
    expect(fitting).toBe(other)
  })

  test('every chance lies between 0 and 1, even out of order', async () => {
    const property = fc.property(log, (rows) => {
      expect(chancesIn(rows).filter((value) => !(value > 0 && value < 1))).toEqual([])
    })
    await fc.assert(property, { seed: 2 })
  })

  test('learning leaves its input alone, and the state survives JSON', async () => {
    const property = fc.property(log, (rows) => {
      let pieces = NO_HISTORY
      for (const { answer } of rows) {
        const stored = JSON.stringify(pieces)
        const next = learn(pieces, answer)
        expect(JSON.stringify(pieces)).toBe(stored)
        expect(JSON.stringify(learn(JSON.parse(stored), answer))).toBe(JSON.stringify(next))
        pieces = next
      }
    })
    await fc.assert(property, { seed: 3, numRuns: 30 })
  })
})

test('days are counted as the calendar does', async () => {
  const dayNumber = fc.integer({ min: -40_000, max: 40_000 })
  const property = fc.property(dayNumber, dayNumber, (one, other) => {
    expect(daysBetween(on(one).day, on(other).day)).toBe(other - one)
  })
  await fc.assert(property, { seed: 4, numRuns: 500 })
})

test('the scores match a case worked by hand', () => {
  const predictions = [
    { chance: 0.2, isRight: false },
    { chance: 0.5, isRight: false },
    { chance: 0.5, isRight: true },
    { chance: 0.8, isRight: true },
  ]
  expect(aucOf(predictions)).toBe(3.5 / 4)
  expect(logLossOf(predictions)).toBeCloseTo(-Math.log(0.8 * 0.5 * 0.5 * 0.8) / 4)
  expect(aucOf(predictions.slice(2))).toBeNull()
})

const children = sharedFile('answers/children.csv')

test.skipIf(!children)('on real children it meets its targets, and beats Elo on those held out', async () => {
  const rows = await readAnswers(children)
  expect(aucOf(replayPredictor(rows))).toBeGreaterThanOrEqual(0.8)
  expect(logLossOf(replayPredictor(rows))).toBeLessThanOrEqual(0.405)

  const { even } = splitChildren(rows)
  expect(aucOf(replayPredictor(even))).toBeGreaterThan(aucOf(replayElo(even)))
  expect(logLossOf(replayPredictor(even))).toBeLessThan(logLossOf(replayElo(even)))
})
