import { runInNewContext } from 'node:vm'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { isMarkedFalsely } from '../../src/core/learning/answer'
import { range } from '../../src/core/lists'
import { CODE_SIGNS, newCode, readCode } from '../../src/core/paper/code'
import {
  blankFromHere,
  indexOfLetter,
  responseOnPaper,
  responsesOn,
  tallyOf,
  touched,
  typedInto,
} from '../../src/core/paper/marks'
import { rollTables } from '../../src/core/paper/practice-tables'
import { QUESTION_COUNTS, questionsFor, readersOf } from '../../src/core/paper/questions'
import { seededRandom } from '../../src/core/random'

describe('a code', () => {
  const codes = range(1, 100).map((seed) => newCode(seededRandom(seed)))

  test('is read in any case, with or without its dash', () => {
    for (const code of codes) {
      expect(code).toMatch(/^[^0O1IL2Z5S8B6GAEU]{3}-[^0O1IL2Z5S8B6GAEU]{3}$/)
      const typed = [code, ` ${code.toLowerCase()} `, code.replace('-', ''), code.replace('-', ' – ')]
      expect(typed.map(readCode)).toEqual([code, code, code, code])
    }
  })

  test('with one sign misread, or any two swapped, is refused', () => {
    for (const signs of codes.map((code) => [...code.replace('-', '')])) {
      const slips = signs.flatMap((sign, place) => [
        ...[...CODE_SIGNS].map((other) => signs.with(place, other)),
        ...signs.map((other, otherPlace) => signs.with(place, other).with(otherPlace, sign)),
      ])
      expect(new Set(slips.map((slip) => slip.join('')).filter(readCode))).toEqual(new Set([signs.join('')]))
    }
  })

  test.each(['', 'DDD', 'DDDDDDD', 'OOO-000', '李伟'])('“%s” is none', (typed) => expect(readCode(typed)).toBeNull())
})

describe('the questions', () => {
  const ALL = factsIn({ ...PRESETS.upTo12, withZeroAndOne: true })
  const SECURE = { chance: 0.97, state: 'secure', wasEverMissed: false }
  const MISSED = { chance: 0.3, state: 'needs-work', wasEverMissed: true }
  const child = (facts, missed = []) => facts.map((fact) => ({ fact, ...(missed.includes(fact) ? MISSED : SECURE) }))
  const sheetFor = (children, recipe = {}, seed = 1) =>
    questionsFor(
      readersOf(children),
      { count: 20, focus: [], withMissingNumbers: false, ...recipe },
      seededRandom(seed),
    )
  const keysOf = (questions) => questions.map(({ fact }) => keyOf(fact))

  test('hold what a child misses, and still some that they know', () => {
    for (const seed of range(1, 30)) {
      expect(keysOf(sheetFor([child(ALL, ['7x8', '6x9'])], {}, seed))).toEqual(expect.arrayContaining(['7x8', '6x9']))
      const missed = ALL.slice(30)
      const known = keysOf(sheetFor([child(ALL, missed)], {}, seed)).filter((fact) => !missed.includes(fact))
      expect(known.length).toBeGreaterThanOrEqual(4)
    }
  })

  test('hold the teacher’s few facts both ways round, or only hers if there are enough', () => {
    const facts = sheetFor([child(ALL)], { focus: ['7x8'] }).map(({ fact }) => `${fact.a}x${fact.b}`)
    expect(facts.filter((fact) => /^(7x8|8x7)$/.test(fact)).sort()).toEqual(['7x8', '8x7'])
    const focus = ALL.slice(40, 50)
    expect(new Set(keysOf(sheetFor([child(ALL)], { focus })))).toEqual(new Set(focus))
  })

  test('of one sheet for all follow most of the children', () => {
    const usual = factsIn(PRESETS.sixToNine)
    const keys = keysOf(sheetFor([child(usual, ['7x8']), child(usual), child(['2x2', '2x3'], ['2x2'])]))
    expect(usual).toEqual(expect.arrayContaining(keys))
    expect(keys).toContain('7x8')
  })

  test('fill any sheet from any set, with no needless repeat and no answer given away', async () => {
    const cases = [fc.subarray(ALL, { minLength: 1 }), fc.constantFrom(...QUESTION_COUNTS), fc.nat()]
    const property = fc.property(...cases, (set, count, seed) => {
      const questions = sheetFor([child(set, set.slice(0, 3))], { count, withMissingNumbers: true }, seed)
      const keys = keysOf(questions)
      expect(keys).toHaveLength(count)
      expect(set).toEqual(expect.arrayContaining(keys))
      expect(new Set(keys).size).toBe(Math.min(count, set.length))
      if (set.length > 1) expect(keys.filter((key, index) => key === keys[index - 1])).toEqual([])
      const hidden = questions.filter(({ kind }) => kind === 'reverse')
      if (set.length > 40) expect(hidden).toHaveLength(Math.floor(count / 4))
      for (const { fact } of hidden) {
        expect([fact.a > 0, keys.filter((key) => key === keyOf(fact)).length]).toEqual([true, 1])
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 200 })
  })
})

describe('marking', () => {
  const fact = { a: 7, b: 8 }

  test.each([
    ['recall', 'right', 'right', '56'],
    ['recall', 'wrong', 'wrong', null],
    ['recall', 'blank', 'blank', null],
    ['recall', 54, 'wrong', '54'],
    ['recall', 0, 'wrong', '0'],
    ['recall', 56, 'right', '56'],
    ['reverse', 'right', 'right', '8'],
    ['reverse', 9, 'wrong', '9'],
  ])('a %s marked %s is logged as %s', (kind, mark, outcome, given) => {
    const response = responseOnPaper({ kind, fact }, mark)
    expect(response).toMatchObject({ kind, outcome, given })
    expect(isMarkedFalsely(response)).toBe(false)
  })

  test.each([
    ['a', ['wrong', 'right']],
    ['A a', ['blank', 'right']],
    ['a a a', ['right', 'right']],
    ['a a a 5', ['right', 'right']],
    ['5 4', ['right', 'right']],
    ['a 5 4 b 0', [54, 0]],
    ['a 1 2 3 4', [123, 'right']],
    ['b 5 Backspace', ['right', 'wrong']],
    ['b 5 b', ['right', 'blank']],
    ['c Shift', ['right', 'right']],
  ])('the keys “%s” give %j', (keys, marks) => {
    let marking = { marks: ['right', 'right'], current: null }
    for (const key of keys.split(' ')) {
      const index = indexOfLetter(key, 2)
      marking = index === null ? typedInto(marking, key) : touched(marking, index)
    }
    expect(marking.marks).toEqual(marks)
  })

  test('the rest of a sheet can be left blank at once', () => {
    const marks = [54, 'right', 'wrong', 'right']
    expect(blankFromHere({ marks, current: 2 }).marks).toEqual([54, 'right', 'blank', 'blank'])
    expect(blankFromHere({ marks, current: null }).marks).toEqual(marks)
  })

  test.each([
    ['the answer just typed', ['right', 54, 'right', 'right'], 1, ['right', 54, 'blank', 'blank']],
    ['the last answer', ['right', 'right', 54], 2, ['right', 'right', 54]],
    ['later marks', ['wrong', 'right', 54, 'wrong', 'right'], 0, ['blank', 'blank', 54, 'wrong', 'blank']],
    ['a miss after the answer just typed', [54, 'wrong', 'right'], 0, [54, 'wrong', 'blank']],
  ])('leaving the rest blank keeps %s, however often it is pressed', (_, marks, current, after) => {
    const once = blankFromHere({ marks, current })
    expect(once.marks).toEqual(after)
    expect(blankFromHere(once)).toEqual(once)
  })

  test('a blank is counted apart', () => {
    const questions = range(1, 5).map(() => ({ kind: 'recall', fact }))
    expect(tallyOf(responsesOn(questions, ['right', 56, 54, 'wrong', 'blank']))).toEqual({
      right: 2,
      wrong: 2,
      blank: 1,
    })
  })
})

test.each([false, true])('ready-rolled practice tables differ, and their ways are true (with ×: %s)', (multiply) => {
  const tables = rollTables(24, multiply, seededRandom(3))
  expect(new Set(tables.map(({ target, dice }) => `${target} ${dice.toSorted()}`)).size).toBe(24)
  expect(tables.some(({ target }) => target > 6)).toBe(true)
  for (const { target, dice, ways } of tables) {
    expect(ways.filter(Boolean).length).toBeGreaterThanOrEqual(4)
    for (const [row, way] of [...ways.entries()].filter(([, way]) => way)) {
      const used = way.match(/\d/g).map(Number)
      const timesIn = (list, die) => list.filter((other) => other === die).length
      expect(used.filter((die) => timesIn(used, die) <= timesIn(dice, die))).toHaveLength(row + 1)
      expect(runInNewContext(way.replaceAll('x', '*'))).toBe(target)
    }
  }
})
