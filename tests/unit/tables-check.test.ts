import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  afterAnswer,
  afterInterruption,
  afterOwnPause,
  afterReply,
  factsToLearn,
  kindOf,
  startRun,
} from '../../src/core/check/run'
import { factOf, keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { checkOfSet, tablesCheck } from '../../src/core/learning/tables-check'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'

const LIMITS = [
  [[2], 0, 2],
  [[10], 0, 2],
  ...[3, 4, 5, 11].map((table) => [[table], 1, 3]),
  ...[6, 7, 8, 9, 12].map((table) => [[table], 2, 4]),
  [[2, 5, 10], 3, 7],
  [range(2, 12), 25, 25],
]

const differentFactsIn = ({ practice, questions }) => new Set([...practice, ...questions].map(keyOf)).size

function expectWithinLimits(questions) {
  for (const side of ['a', 'b']) {
    const broken = LIMITS.filter(([tables, least, most]) => {
      const times = questions.filter((fact) => tables.includes(fact[side])).length
      return times < least || times > most
    })
    expect(broken).toEqual([])
  }
}

test('a thousand checks keep to the limits, by either factor', async () => {
  const property = fc.property(fc.integer(), (seed) => {
    const check = tablesCheck(seededRandom(seed))
    expect([check.practice.length, check.questions.length, differentFactsIn(check)]).toEqual([3, 25, 28])
    expectWithinLimits(check.questions)
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('all 121 questions come up, and a seed gives the same check again', () => {
  const questions = range(1, 200).flatMap((seed) => tablesCheck(seededRandom(seed)).questions)
  expect(new Set(questions.map(({ a, b }) => `${a}x${b}`)).size).toBe(121)
  expect(tablesCheck(seededRandom(5))).toEqual(tablesCheck(seededRandom(5)))
})

test('a check of a set asks up to 25 of it, none twice, and practises on others', async () => {
  const all = factsIn({ ...PRESETS.upTo12, tables: range(0, 12), withZeroAndOne: true })
  const sets = fc.oneof(fc.subarray(all, { minLength: 1 }), fc.constant(all.slice(0, 25)))
  const property = fc.property(sets, fc.integer(), (facts, seed) => {
    const check = checkOfSet(facts, seededRandom(seed))
    expect([check.practice.length, check.questions.length]).toEqual([3, Math.min(25, facts.length)])
    expect(differentFactsIn(check)).toBe(3 + check.questions.length)
    expect(facts).toEqual(expect.arrayContaining(check.questions.map(keyOf)))
  })
  await fc.assert(property, { seed: 2, numRuns: 300 })
})

const UP_TO_10 = factsIn(PRESETS.upTo10)

function atFirstQuestion(setting, set = UP_TO_10, seed = 1, hasTimeLimits = true) {
  return { ...startRun(setting, hasTimeLimits, set, seededRandom(seed)), part: 'questions' as const }
}

const after = (run, outcomes) => outcomes.reduce(afterAnswer, run)
const blanks = (count) => Array(count).fill('blank')

test('however often a rehearsal is interrupted, it keeps to the limits, and the question is replaced or goes to the end', async () => {
  const property = fc.property(fc.integer(), fc.array(fc.boolean(), { maxLength: 24, size: 'max' }), (seed, events) => {
    const random = seededRandom(seed)
    let run = atFirstQuestion('national', UP_TO_10, seed)
    for (const isInterrupted of events) {
      const { index, questions, seen } = run
      run = isInterrupted ? afterInterruption(run, random) : afterAnswer(run, 'right')
      if (!isInterrupted) continue
      expect(run.questions.slice(0, index)).toEqual(questions.slice(0, index))
      expect(keyOf(run.questions[index])).not.toBe(keyOf(questions[index]))
      if (run.questions.includes(questions[index])) expect(run.questions.at(-1)).toBe(questions[index])
      else expect(seen).not.toContain(keyOf(run.questions[index]))
    }
    expect(differentFactsIn(run)).toBe(28)
    expectWithinLimits(run.questions)
  })
  await fc.assert(property, { seed: 3, numRuns: 200 })
})

test('a set’s spare facts replace interrupted questions, and when none is left they go to the end', () => {
  const set = UP_TO_10.slice(0, 29)
  const start = atFirstQuestion('own-timed', set)
  const once = afterInterruption(start, seededRandom(1))
  const twice = afterInterruption(once, seededRandom(1))
  const used = [...start.practice, ...start.questions].map(keyOf)
  expect([keyOf(once.questions[0])]).toEqual(set.filter((fact) => !used.includes(fact)))
  expect(twice.questions).toEqual([...once.questions.slice(1), once.questions[0]])
})

test('with no clock an interrupted question stays, and is noted as seen', () => {
  const start = atFirstQuestion('own-untimed')
  expect(afterInterruption(start, seededRandom(1))).toEqual({ ...start, seen: [keyOf(start.questions[0])] })
})

test.each([
  ['national', true, 1, 'national'],
  ['national', true, 2, 'national-paused'],
  ['own-timed', true, 1, 'own-timed'],
  ['own-timed', true, 3, 'own-paused'],
  ['own-untimed', true, 2, 'own-untimed'],
  ['own-timed', false, 0, 'own-untimed'],
  ['national', false, 2, 'national-untimed'],
])('a %s check, with time limits %s and %i pauses, is %s', (setting, hasTimeLimits, pauses, kind) => {
  const start = atFirstQuestion(setting, UP_TO_10, 1, hasTimeLimits)
  expect(kindOf(range(1, pauses).reduce(afterOwnPause, start))).toBe(kind)
})

test('pauses among the practice questions cost nothing', () => {
  const start = startRun('national', true, UP_TO_10, seededRandom(1))
  expect(kindOf(afterOwnPause(afterOwnPause(start)))).toBe('national')
})

test('"Still there?" follows five time-outs in a row, even at the end, and never a Skip', () => {
  const start = atFirstQuestion('national')
  expect(after(start, [...blanks(4), 'wrong', ...blanks(4)]).part).toBe('questions')
  expect(after(start, blanks(5)).part).toBe('still-there')
  expect(after(afterReply(after(start, blanks(5))), blanks(4))).toMatchObject({ part: 'questions', index: 9 })
  const atEnd = after(start, [...Array(20).fill('right'), ...blanks(5)])
  expect([atEnd.part, afterReply(atEnd).part]).toEqual(['still-there', 'score'])
  expect(after(atFirstQuestion('own-untimed'), blanks(25)).part).toBe('score')
})

test('the ending shows up to ten misses, and of more only the easiest five, from the child’s set first', () => {
  const run = atFirstQuestion('national', ['6x7', '7x8'])
  const missed = ['7x8', '6x7', ...range(2, 10).map((b) => `2x${b}`)].map(factOf)
  expect(factsToLearn({ ...run, missed: missed.slice(0, 10) })).toEqual(missed.slice(0, 10))
  const few = factsToLearn({ ...run, missed }).map(keyOf)
  expect([few.length, few.slice(0, 2).toSorted()]).toEqual([5, ['6x7', '7x8']])
})
