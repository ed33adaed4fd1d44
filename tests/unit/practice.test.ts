import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ourChooser } from '../../bench/practice/choosers'
import { difficultyOf } from '../../src/core/facts/difficulty'
import { keyOf, productOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { OUTCOMES } from '../../src/core/learning/answer'
import { intervalDaysOf, knowledgeFrom, ripenessOf } from '../../src/core/learning/practice/knowledge'
import { likenessOf } from '../../src/core/learning/practice/likeness'
import { nextQuestion } from '../../src/core/learning/practice/next-question'
import { afterAnswer, startSitting } from '../../src/core/learning/practice/sitting'
import { PredictorMemory } from '../../src/core/learning/predictor/memory'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'

const USUAL = factsIn(PRESETS.upTo10)
const ALL = factsIn({ ...PRESETS.upTo12, tables: range(0, 12), withZeroAndOne: true })

/** A new child on the real predictor and summaries. Each call is one day's sitting, and gives its questions. */
function newChild(facts, knows, seed = 1) {
  const chooser = ourChooser(facts, seededRandom(seed), new PredictorMemory(), 'ada')
  return (dayNumber, length = 30) => {
    const startMs = Date.UTC(2026, 2, 2 + dayNumber, 9)
    const day = new Date(startMs).toISOString().slice(0, 10)
    const asked = []
    for (const turn of range(1, length)) {
      chooser({ timeMs: startMs + turn * 10_000, day, dayNumber }, (question) => {
        const key = keyOf(question.fact)
        const isRight = knows(question.fact, key, asked)
        asked.push({ ...question, key, isRight })
        return { isRight, firstKeyMs: 2000 }
      })
    }
    return asked
  }
}

/** Knows the facts up to a difficulty, and any other once it has been corrected. */
function learner(level) {
  const corrected = new Set()
  return (fact, key) => {
    const isRight = difficultyOf(fact) <= level || corrected.has(key)
    corrected.add(key)
    return isRight
  }
}

const secure = (fact, lastDay, more = {}) => ({
  ...{ fact, state: 'secure', chance: 0.95, lastingChance: 0.95, wasEverMissed: true, lastPractisedDay: lastDay },
  ...{ slowness: 0, rightRun: { firstDay: '2026-03-01', lastDay }, ...more },
})

const having = (purpose, asked) => asked.filter((question) => question.purpose === purpose)
const keysOf = (asked) => asked.map(({ key }) => key)

describe('placement', () => {
  test.each([
    ['nothing', -1, 3, 3],
    ['only a few easy facts', 1.5, 3, 11],
    ['half of the set', 4, 12, 18],
    ['everything', 99, 12, 12],
  ])('of a child who knows %s ends by itself, and flows into practice', (_, level, least, most) => {
    const asked = newChild(USUAL, learner(level))(0)
    const placed = having('placement', asked)
    expect(placed.length).toBeGreaterThanOrEqual(least)
    expect(placed.length).toBeLessThanOrEqual(most)
    expect(asked.slice(0, placed.length)).toEqual(placed)
    expect(new Set(keysOf(placed)).size).toBe(placed.length)
    expect(keysOf(having('comeback', asked))).toEqual(
      expect.arrayContaining(keysOf(placed.filter(({ isRight }) => !isRight))),
    )
  })

  test('starts on the easiest of the child’s own set, and climbs to the hardest', () => {
    const asked = keysOf(newChild(['7x8', '6x9', '3x4', '8x9', '6x7'], learner(99))(0, 5))
    expect(asked).toEqual(['3x4', '6x7', '6x9', '7x8', '8x9'])
    expect(keysOf(newChild(USUAL, learner(99))(0, 12))).toContain('8x9')
  })
})

describe('a sitting', () => {
  test('brings a missed fact back after 1, 3 and 7 others, and again the next day', () => {
    let missed
    const sit = newChild(USUAL, (_, key, asked) => asked.length !== 15 || missed !== undefined || !(missed = key))
    const places = sit(0).flatMap(({ key }, index) => (key === missed ? index : []))
    expect(places).toEqual([15, 17, 21, 29])
    expect(keysOf(having('due', sit(1)))).toContain(missed)
  })

  test('gives a weak child about four facts to learn, unlike each other, and about four in five right', () => {
    const sit = newChild(USUAL, learner(2))
    sit(0)
    for (const asked of range(1, 5).map((day) => sit(day, 40))) {
      const toLearn = keysOf(having('new', asked).filter(({ isRight }) => !isRight))
      expect([3, 4, 5]).toContain(toLearn.length)
      for (const [index, key] of toLearn.entries()) {
        expect(toLearn.slice(0, index).filter((other) => likenessOf(key, other) >= 2)).toEqual([])
      }
      expect(asked.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(32)
    }
  })

  test('gives more new facts to a child who gets them right at once', () => {
    expect(having('new', newChild(USUAL, learner(99))(0)).length).toBeGreaterThan(12)
  })

  test.each([2, 4])('asks every fact of a first day again on the second (level %i)', (level) => {
    const sit = newChild(USUAL, learner(level))
    const first = keysOf(sit(0))
    expect(keysOf(sit(1, 40))).toEqual(expect.arrayContaining(first))
  })

  test('has asked a child who knows everything each fact on two days by the third', () => {
    const sit = newChild(USUAL, learner(99))
    const days = range(0, 2).map((day) => keysOf(sit(day, 35)))
    expect(USUAL.filter((fact) => days.filter((keys) => keys.includes(fact)).length < 2)).toEqual([])
  })

  test('stops bringing new facts to a child who misses everything', () => {
    expect(new Set(keysOf(newChild(USUAL, () => false)(0, 60))).size).toBeLessThanOrEqual(4)
  })

  test('asks for a missing factor only once a fact is right, and never with 0', () => {
    const sit = newChild(ALL, learner(5))
    const asked = range(0, 14).flatMap((day) => sit(day))
    const reverses = asked.filter(({ kind }) => kind === 'reverse')
    expect(reverses.length).toBeGreaterThan(10)
    for (const question of reverses) {
      expect(productOf(question.fact)).toBeGreaterThan(0)
      expect(asked.slice(0, asked.indexOf(question)).findLast(({ key }) => key === question.key).isRight).toBe(true)
    }
  })
})

describe('secure facts', () => {
  test('rest for growing intervals', () => {
    const days = ['2026-03-02', '2026-03-04', '2026-03-08', '2026-03-16', '2026-09-01']
    expect(days.map((day) => intervalDaysOf(secure('6x7', day)))).toEqual([2, 4, 8, 16, 60])
    expect(intervalDaysOf(secure('6x7', '2026-03-04', { wasEverMissed: false }))).toBe(8)
    expect(intervalDaysOf(secure('6x7', '2026-03-04', { state: 'slipped' }))).toBe(1)
  })

  test('come before others once their interval is up', () => {
    const set = [secure('3x4', '2026-03-08'), secure('6x7', '2026-03-04'), secure('4x8', '2026-03-07')]
    const { fact, purpose } = nextQuestion(startSitting({ isPlacement: false, seed: 1 }), set, '2026-03-09')
    expect([keyOf(fact), purpose]).toEqual(['6x7', 'due'])
  })

  test('are not hidden by a clock that was once years ahead', () => {
    expect(ripenessOf(secure('6x7', '2031-01-01'), '2026-03-09')).toBeGreaterThanOrEqual(1)
  })
})

describe('the worth of a fact', () => {
  const unmet = (fact) => knowledgeFrom({ fact, chance: 0.3, lastingChance: 0.3, slowness: 0 }, undefined)
  const missed = (fact) => ({
    ...{ ...unmet(fact), chance: 0.6, lastingChance: 0.6 },
    ...{ state: 'needs-work', wasEverMissed: true, lastPractisedDay: '2026-03-08' },
  })
  const next = (set, turns = []) => keyOf(nextQuestion({ isPlacement: false, seed: 1, turns }, set, '2026-03-09').fact)

  test('holds a new one back while several are still being learnt', () => {
    expect(next([unmet('7x8'), missed('3x4')])).toBe('7x8')
    expect(next([unmet('7x8'), ...['3x4', '4x6', '3x9', '6x6'].map(missed)])).not.toBe('7x8')
  })

  test('allows a fifth to learn only while four in five are right, and never a sixth', () => {
    const after = (misses, rights) => [
      ...USUAL.slice(0, misses).map((fact) => ({ fact, purpose: 'new', isRight: false })),
      ...range(1, rights).map(() => ({ fact: '9x10', purpose: 'extra', isRight: true })),
    ]
    const set = [unmet('7x8'), secure('6x7', '2026-03-08')]
    expect([after(4, 15), after(4, 16), after(5, 40)].map((turns) => next(set, turns))).toEqual(['6x7', '7x8', '6x7'])
  })

  test.each([
    ['has rested longer', { lastPractisedDay: '2026-03-07' }],
    ['comes more slowly', { slowness: 0.3 }],
  ])('is more if it %s', (_, change) => {
    const facts = ['3x4', '4x6', '6x7']
    for (const changed of facts) {
      expect(next(facts.map((fact) => secure(fact, '2026-03-08', fact === changed ? change : {})))).toBe(changed)
    }
  })

  test('is less for one very slow answer than for a miss', () => {
    expect(next([secure('6x7', '2026-03-08', { slowness: 3 }), missed('3x4')])).toBe('3x4')
  })
})

describe('any set of 1 to 91 facts', () => {
  const sets = fc.oneof(fc.subarray(ALL, { minLength: 1, maxLength: 5 }), fc.subarray(ALL, { minLength: 1 }))

  test('always has a next question from the set, and never the same twice running', async () => {
    const property = fc.property(sets, fc.integer(), fc.constantFrom(0, 0.5, 0.8, 1), (facts, seed, shareRight) => {
      const random = seededRandom(seed)
      const sit = newChild(facts, () => random() < shareRight, seed)
      for (const keys of [0, 1, 9].map((day) => keysOf(sit(day)))) {
        expect(keys.filter((key) => !facts.includes(key))).toEqual([])
        if (facts.length > 1) expect(keys.filter((key, index) => key === keys[index - 1])).toEqual([])
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('goes on the same from a sitting that was stored as JSON, and with a set that has changed', async () => {
    const turns = fc.array(fc.tuple(sets, fc.constantFrom(...OUTCOMES)), { minLength: 25 })
    const property = fc.property(turns, fc.integer(), fc.boolean(), (steps, seed, isPlacement) => {
      let sitting = startSitting({ isPlacement, seed })
      for (const [facts, outcome] of steps) {
        const set = facts.map((fact) =>
          knowledgeFrom({ fact, chance: 0.5, lastingChance: 0.5, slowness: 0 }, undefined),
        )
        const question = nextQuestion(sitting, set, '2026-03-02')
        expect(facts).toContain(keyOf(question.fact))
        expect(nextQuestion(JSON.parse(JSON.stringify(sitting)), set, '2026-03-02')).toEqual(question)
        sitting = afterAnswer(sitting, question, outcome)
      }
    })
    await fc.assert(property, { seed: 2, numRuns: 20 })
  })
})
