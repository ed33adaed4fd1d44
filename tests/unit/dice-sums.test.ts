import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readClaim } from '../../src/core/games/dice/claim'
import { evaluate } from '../../src/core/games/dice/evaluate'
import { parseSum, writeSum } from '../../src/core/games/dice/sum'
import { wayOf } from '../../src/core/games/dice/way'
import { SEEDED } from '../support/games'

const MANY = { ...SEEDED, numRuns: 2000 }

const anySum = (signs) =>
  fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: 1, max: 6 }),
      fc.record({ sign: fc.constantFrom(...signs), left: tie('sum'), right: tie('sum') }, { noNullPrototype: true }),
    ),
  })).sum

function valueOf(text) {
  const worked = evaluate(parseSum(text))
  return worked.snag ?? worked.value.toFraction()
}

test.each([
  ['5', '5'],
  ['1-2+6', '5'],
  ['6-2-1', '3'],
  ['1+2x3', '7'],
  ['(1+2)x3', '9'],
  [' 2 × 3 − 1 ', '5'],
  ['6/4/3', '1/2'],
  ['1/3x3', '1'],
  ['2x3^2', '18'],
  ['(2^3)^2', '64'],
  ['2^(1-3)', '1/4'],
  ['(1-4)^3', '-27'],
  ['6^(6x6)', '10314424798490535546171949056'],
  ['6^6^6', 'tower'],
  ['2^(3^2)', 'tower'],
  ['5/(3-3)', 'divides-by-zero'],
  ['4^(1/2)', 'fractional-power'],
  ['4^(6/3)', '16'],
  ['6^(6x6x6)', 'too-big'],
])('%s is %s', (text, value) => {
  expect(valueOf(text)).toBe(value)
})

test.each([
  '',
  '-1+6',
  '+5',
  '2+',
  '2 3',
  '2++3',
  '2x-3',
  '(2+3',
  '2+3)',
  '()',
  '2(3)',
  '05',
  '2.5',
  '5;',
  'alert(1)',
  '('.repeat(99999),
])('a malformed sum is refused: %#', (text) => {
  expect(parseSum(text)).toBeNull()
})

test.each([
  ['2+3', 'add', null],
  ['2+2', 'add', 'no-such-die'],
  ['6-1', 'add', 'no-such-die'],
  ['23', 'add', 'no-such-die'],
  ['2x3', 'add', 'no-such-sign'],
  ['(2+3)', 'add', 'no-such-sign'],
  ['(2+3)x1', 'multiply', null],
  ['3/1', 'multiply', 'no-such-sign'],
  ['3^2/1', 'senior', null],
])('with 1, 3 and 2 free, %s under the signs "%s" has the fault %s', (text, signs, fault) => {
  expect(readClaim(text, [5, 6, 1, 3, 2], [2, 3, 4], signs).fault).toBe(fault)
})

test('any sum is read back as it was written', async () => {
  await fc.assert(
    fc.property(anySum(['+', '-', 'x', '/', '^']), (sum) => void expect(parseSum(writeSum(sum))).toEqual(sum)),
    MANY,
  )
})

test('a sum’s value agrees with plain arithmetic, and its way has that value too', async () => {
  const plainly = (sum) =>
    typeof sum === 'number'
      ? sum
      : { '+': (a, b) => a + b, '-': (a, b) => a - b, x: (a, b) => a * b }[sum.sign](
          plainly(sum.left),
          plainly(sum.right),
        )
  await fc.assert(
    fc.property(anySum(['+', '-', 'x']), (sum) => {
      expect([valueOf(writeSum(sum)), valueOf(wayOf(sum))]).toEqual(Array(2).fill(String(plainly(sum))))
      expect(wayOf(parseSum(wayOf(sum)))).toBe(wayOf(sum))
    }),
    MANY,
  )
})

test('no text at all makes the referee throw', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(...'0166+-x/^^()') })), (text) => {
      const reading = readClaim(text, [6, 6, 6, 1, 1], [0, 1, 2, 3, 4], 'senior')
      expect(reading.fault ?? reading.value.toFraction()).toMatch(/^[a-z-]+$|^-?\d+(\/\d+)?$/)
    }),
    MANY,
  )
})

test.each([
  ['2+3', '3+2', true],
  ['6+1-2', '1-2+6', true],
  ['2x3+1', '1+(3x2)', true],
  ['(1+2)x3x2', '2x(3x(2+1))', true],
  ['6-(3-1)', '6+1-3', true],
  ['5+2-2', '5', false],
  ['5x1', '5', false],
  ['2x2', '2+2', false],
  ['6-3+1', '6+3-1', false],
])('%s and %s are one way: %s', (one, other, isSame) => {
  expect(wayOf(parseSum(one)) === wayOf(parseSum(other))).toBe(isSame)
})
