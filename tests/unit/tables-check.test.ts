import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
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

test('a thousand checks keep to the limits, by either factor', async () => {
  const property = fc.property(fc.integer(), (seed) => {
    const check = tablesCheck(seededRandom(seed))
    expect([check.practice.length, check.questions.length, differentFactsIn(check)]).toEqual([3, 25, 28])
    for (const side of ['a', 'b']) {
      const broken = LIMITS.filter(([tables, least, most]) => {
        const times = check.questions.filter((fact) => tables.includes(fact[side])).length
        return times < least || times > most
      })
      expect(broken).toEqual([])
    }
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
