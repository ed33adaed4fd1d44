import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { afterInterruption, startRun } from '../../src/core/check/run'
import { causeOf } from '../../src/core/facts/cause'
import { factOf, familyOf, keyOf, spell, turnedRound } from '../../src/core/facts/fact'
import { factsIn, factsWithDivisionsIn, PRESETS } from '../../src/core/facts/fact-set'
import { knowledgeFrom } from '../../src/core/learning/practice/knowledge'
import { nextQuestion } from '../../src/core/learning/practice/next-question'
import { afterAnswer, startSitting } from '../../src/core/learning/practice/sitting'
import { PredictorMemory } from '../../src/core/learning/predictor/memory'
import { recallOf, responseTo } from '../../src/core/learning/typed-response'
import { factToShow } from '../../src/core/lesson/show-me'
import { slidesOf } from '../../src/core/lesson/slides'
import { range } from '../../src/core/lists'
import { questionsFor, readersOf } from '../../src/core/paper/questions'
import { seededRandom } from '../../src/core/random'
import { startLearn } from '../../src/core/sittings/learn'
import { SEEDED } from '../support/games'

const NOW = { timeMs: 0, day: '2026-03-10' }
const DECK = { ...PRESETS.upTo10, withDivision: true }
const SET = factsWithDivisionsIn(DECK)
const LOW_SET = factsWithDivisionsIn({ ...DECK, tables: [0, 1], withZeroAndOne: true })

const knowing = (set, secure = []) =>
  new PredictorMemory()
    .outlooksOf('Ada', set, NOW)
    .map((one) => ({ ...knowledgeFrom(one, undefined), ...(secure.includes(one.fact) && { state: 'secure' }) }))
const familiesIn = (facts) => new Set(facts.map((fact) => familyOf(keyOf(fact))))
const divisionsIn = (facts) => facts.filter(({ isDivision }) => isDivision)
const sheetOf = (set, seed, focus = []) =>
  questionsFor(readersOf([knowing(set)]), { count: 20, focus, withMissingNumbers: true }, seededRandom(seed))

test('56 ÷ 7 and 56 ÷ 8 are one fact, which a set has only with its switch on', () => {
  expect(keyOf(turnedRound(factOf('7d8')))).toBe('7d8')
  expect(factsIn(PRESETS.upTo10, 'divide')).toEqual([])
  expect(factsIn(DECK)).toEqual(factsIn(PRESETS.upTo10))
  expect(factsIn({ ...DECK, switchedOff: ['7x8'] }, 'divide')).toEqual(
    factsIn(DECK, 'divide').filter((one) => one !== '7d8'),
  )
})

test.each([
  ['7d8', 8, null],
  ['7d8', 49, 'subtracted'],
  ['8d7', 48, 'subtracted'],
  ['7d8', 7, 'gave-back'],
  ['7d8', 56, 'gave-back'],
  ['7d8', 9, 'step-along'],
  ['8d7', 6, 'step-along'],
  ['7d8', 6, null],
  ['7d8', 15, null],
])('%s answered with %i has the cause %s', (fact, given, cause) => {
  expect(causeOf(factOf(fact), given)).toBe(cause)
})

test('nothing is divided by 0, wherever it is asked', async () => {
  const slides = slidesOf(['0x0', '0x7'], 'both', true).map(({ fact }) => fact)
  expect(divisionsIn(slides).map(spell)).toEqual(['7d0', '7d0', '7d0'])
  expect(startLearn({ table: 0, isDivision: true }, LOW_SET, seededRandom(1))).toBeNull()
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { practice, questions } = startRun('own-timed', true, LOW_SET, seededRandom(seed))
      const asked = divisionsIn([...practice, ...questions, ...sheetOf(LOW_SET, seed).map(({ fact }) => fact)])
      expect(Math.min(...asked.map(({ a }) => a))).toBeOneOf(range(1, 12))
    }),
    SEEDED,
  )
})

test('half of the class’s own check is division, with no family twice, and the national check has none', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed)
      const [own, national] = ['own-timed', 'national'].map((kind) => ({
        ...startRun(kind, true, SET, random),
        part: 'questions',
      }))
      expect(divisionsIn(own.questions)).toHaveLength(12)
      expect(familiesIn([...own.practice, ...afterInterruption(own, random).questions]).size).toBe(28)
      expect(divisionsIn([...national.practice, ...afterInterruption(national, random).questions])).toEqual([])
    }),
    SEEDED,
  )
})

test('practice divides only where the multiplication is secure, and never as its echo', () => {
  const secure = ['2x3', '2x5', '3x10']
  const set = knowing(factsWithDivisionsIn({ ...DECK, tables: [2, 3] }), secure)
  let sitting = startSitting({ isPlacement: true, seed: 3 })
  for (let turn = 0; turn < 60; turn++) {
    const question = nextQuestion(sitting, set, NOW.day)
    const key = keyOf(question.fact)
    expect(question.kind === 'divide').toBe(Boolean(question.fact.isDivision))
    expect(sitting.turns.slice(-4).filter(({ fact }) => fact !== key && familyOf(fact) === familyOf(key))).toEqual([])
    sitting = afterAnswer(sitting, question, 'right')
  }
  const divided = sitting.turns.filter(({ fact }) => fact.includes('d'))
  expect(new Set(divided.map(({ fact }) => familyOf(fact)))).toEqual(new Set(secure))
  expect(divided.map(({ purpose }) => purpose)).not.toContain('placement')
})

test.each([1, 2, 3, 4, 5, 6])('a set of %i secure facts gets every one of its divisions', (count) => {
  const facts = factsIn(DECK).slice(0, count)
  const set = knowing(factsWithDivisionsIn({ ...DECK, tables: [], switchedOn: facts }), facts)
  let sitting = startSitting({ isPlacement: true, seed: count })
  while (sitting.turns.length < 40) sitting = afterAnswer(sitting, nextQuestion(sitting, set, NOW.day), 'right')
  expect(new Set(sitting.turns.map(({ fact }) => fact)).size).toBe(2 * count)
})

test('a sheet has both operations and no family twice, but for the teacher’s own facts', () => {
  for (const seed of range(1, 20)) {
    const facts = sheetOf(SET, seed).map(({ fact }) => fact)
    expect(familiesIn(facts).size).toBe(20)
    expect(divisionsIn(facts).length).toBeOneOf(range(4, 16))
  }
  expect(sheetOf(SET, 1, ['7x8']).map(({ fact }) => keyOf(fact))).toEqual(expect.arrayContaining(['7x8', '7d8']))
})

test('Show me asks today’s facts, then their divisions, then multiplies and divides by turns', () => {
  const asked = []
  for (let turn = 0; turn < 8; turn++) asked.push(factToShow(['6x7', '7x8'], [knowing(SET)], asked))
  expect(asked.slice(0, 4)).toEqual(['6x7', '7x8', '6d7', '7d8'])
  expect(asked.slice(4).join().replace(/[^xd]/g, '')).toBe('xdxd')
  expect(new Set(asked.map(familyOf)).size).toBe(6)
})

test('the predictor reads a division from its multiplication, and learns that a child finds dividing hard', () => {
  const memory = new PredictorMemory()
  const answer = (key, typed, date) =>
    memory.learn('Ada', {
      ...responseTo(recallOf(factOf(key)), typed),
      ...{ assisted: false, firstKeyMs: null, totalMs: null, timeMs: date * 86_400_000, day: `2026-03-0${date}` },
    })
  const chanceOf = (key) => memory.outlooksOf('Ada', [key], NOW)[0].chance
  for (const date of range(1, 4)) {
    for (const [key, typed] of Object.entries({ '7x8': 56, '6x9': 54, '6x8': 0, '7x9': 0 })) answer(key, typed, date)
  }
  expect(chanceOf('7d8')).toBeGreaterThan(chanceOf('6d8') + 0.1)

  const [times, divide] = ['4x5', '4d5'].map(chanceOf)
  for (const key of ['2d3', '2d6', '3d7', '3d8', '2d9']) answer(key, 0, 5)
  expect(divide - chanceOf('4d5')).toBeGreaterThan(2 * (times - chanceOf('4x5')))
})
