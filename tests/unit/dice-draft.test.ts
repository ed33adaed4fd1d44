import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtSum, refusalOf } from '../../src/core/games/dice/building'
import { readClaim, SIGN_KEYS } from '../../src/core/games/dice/claim'
import { EMPTY_DRAFT, endsInAnswer, tokenOfKey, undone, withPiece, withToken } from '../../src/core/games/dice/draft'
import { SEEDED } from '../support/games'

/** The 1 has been taken, and there is no 6. */
const STOCK = { dice: [5, 4, 1, 3, 2], free: [0, 1, 3, 4], signs: SIGN_KEYS.add }
const WITH_TIMES = { ...STOCK, signs: SIGN_KEYS.multiply }

function typed(keys, stock = STOCK) {
  return [...keys].reduce((draft, key) => (key === '<' ? undone(draft) : withToken(draft, key, stock)), EMPTY_DRAFT)
}

test.each([
  ['43', 'needs-sign'],
  ['6', 'no-such-die'],
  ['0', 'no-such-die'],
  ['1', 'die-taken'],
  ['4+4', 'die-used'],
  ['-', 'starts-with-die'],
  ['4+-', 'needs-die'],
  ['4^', 'no-such-sign'],
  ['5+4+3+2+', 'no-dice-left'],
  ['4(', 'needs-sign'],
  ['4)', 'no-open-bracket'],
  ['5+4+3+(', 'no-room-for-bracket'],
])('the last key of %s is refused: %s', (keys, refusal) => {
  const { pieces, refused } = typed(keys, WITH_TIMES)
  expect([refused.refusal, pieces]).toEqual([refusal, typed(keys.slice(0, -1), WITH_TIMES).pieces])
})

test.each([
  ['43', '4', '3'],
  ['43-2', '4-2', '3'],
  ['6-3-2', '3-2', '6-'],
  ['5+6-2', '5+2', '6-'],
  ['-2+5', '2+5', '-'],
  ['5-(4-3)', '5-4-3', '()'],
  ['2x3', '2', 'x3'],
  ['6-3-4<2', '3-2', '6-'],
  ['12', '2', '1'],
  ['4=3', '4+3', ''],
  ['43+3', '4+3', ''],
  ['433+3', '4+3', ''],
  ['43<5', '5', ''],
  ['5+63', '5+3', ''],
  ['2x+3', '2+3', ''],
  ['+4++3', '4+3', ''],
  ['6-3-2<<<5', '5', ''],
])('the keys %s build %s, and leave out "%s"', (keys, sum, leftOut) => {
  const draft = typed(keys)
  expect([builtSum(draft.pieces, STOCK.dice), draft.leftOut.map(({ token }) => token).join('')]).toEqual([sum, leftOut])
})

test.each([
  ['3+2=5', true],
  ['3=2=5', true],
  ['3=2', false],
  ['3+2+5', false],
  ['3=5-2', false],
  ['3+2=5<<+5', false],
  ['3+2=4<5', true],
])('for the target 5, the keys %s end in the answer: %s', (keys, isSo) => {
  expect(endsInAnswer(typed(keys), STOCK, 5)).toBe(isSo)
})

test('of two dice that show one number, a key takes the one that is still free', () => {
  expect(typed('3+3', { ...STOCK, dice: [3, 4, 3, 3, 2] }).pieces).toEqual([0, '+', 3])
})

test.each([
  ['', 'ArrowDown', 'Numpad2', '2'],
  ['', '٥', 'Digit5', '5'],
  ['', 'é', 'Digit2', '2'],
  ['', '-', 'Digit6', '6'],
  ['5', '-', 'Digit6', '-'],
  ['', '(', 'Digit5', '5'],
  ['5+', '(', 'Digit5', '('],
  ['5', '=', 'Equal', '='],
  ['5', '*', 'NumpadMultiply', 'x'],
  ['5', 'q', 'KeyQ', null],
  ['5', 'ArrowDown', 'ArrowDown', null],
])('after "%s" the key %s at %s stands for %s', (keys, key, code, token) => {
  expect(tokenOfKey({ key, code, shiftKey: false }, typed(keys, WITH_TIMES), WITH_TIMES)).toBe(token)
})

test('every tap goes in or is refused, and what goes in is a sum that the referee can read', async () => {
  const { dice, free, signs } = WITH_TIMES
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 1, 2, 3, 4, ...signs), { maxLength: 40, size: 'max' }), (taps) => {
      const { pieces } = taps.reduce((draft, tap) => {
        const next = withPiece(draft, tap, WITH_TIMES)
        expect(next.pieces).toEqual(next.refused ? draft.pieces : [...draft.pieces, tap])
        return next
      }, EMPTY_DRAFT)
      const sum = builtSum(pieces, dice)
      if (sum === null) expect(free.some((place) => refusalOf(pieces, place, WITH_TIMES) === null)).toBe(true)
      else expect(readClaim(sum, dice, free, 'multiply').fault).toBeNull()
    }),
    { ...SEEDED, numRuns: 500 },
  )
})
