import { expect, test } from 'vitest'
import { commandKeyOf, digitOf, keyOf } from '../../src/core/keys'

const DIGITS = [...'0123456789']
const press = (key: string, code: string, shiftKey = false) => ({ key, code, shiftKey })

test('the number pad gives its digits with NumLock off', () => {
  const keys = 'Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp'.split(' ')
  expect(keys.map((key, digit) => keyOf(press(key, `Numpad${digit}`)))).toEqual(DIGITS)
})

test.each([
  ['French', `à&é"'(-è_ç`],
  ['Czech', 'é+ěščřžýáí'],
])('the top row of a %s keyboard gives its digits with Shift or without', (_, row) => {
  expect([...row].map((key, digit) => digitOf(press(key, `Digit${digit}`)))).toEqual(DIGITS)
  expect(DIGITS.map((digit) => digitOf(press(digit, `Digit${digit}`, true)))).toEqual(DIGITS)
})

test('the digits of every script are read', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const written = DIGITS.map((digit) => Number(digit).toLocaleString('en', { numberingSystem }))
    if (!written.every((key) => /^\p{Nd}$/u.test(key))) continue
    expect(
      written.map((key) => digitOf(press(key, ''))),
      numberingSystem,
    ).toEqual(DIGITS)
  }
  expect(digitOf(press('٥', 'Digit5'))).toBe('5')
})

test.each([
  ['*', 'Digit8', true],
  ['(', 'Digit9', true],
  ['End', 'End', false],
  ['ArrowDown', 'ArrowDown', false],
  ['Enter', 'NumpadEnter', false],
  ['²', 'Backquote', false],
])('%s stays what it is', (key, code, shiftKey) => {
  expect(keyOf(press(key, code, shiftKey))).toBe(key)
})

test.each([
  ['C', 'KeyC', 'c'],
  ['a', 'KeyQ', 'a'],
  ['с', 'KeyC', 'c'],
  ['لا', 'KeyB', 'b'],
  [',', 'KeyM', ','],
  ['-', 'Digit6', '6'],
  ['PageDown', 'PageDown', 'PageDown'],
])('as a command, %s on %s is %s', (key, code, command) => {
  expect(commandKeyOf(press(key, code))).toBe(command)
})
