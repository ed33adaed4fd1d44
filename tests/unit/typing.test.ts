import { expect, test } from 'vitest'
import { typedAnswer, typeKey } from '../../src/core/facts/typing'

test.each([
  ['number', '12', '12'],
  ['number', '144', '144'],
  ['number', '1444', '144'],
  ['number', '007', '7'],
  ['number', '0', '0'],
  ['number', '4x2', '42'],
  ['number', '43<2', '42'],
  ['number', '', null],
  ['number', '4<<', null],
  ['factors', '6x7', '6x7'],
  ['factors', '67', '6x7'],
  ['factors', '127', '12x7'],
  ['factors', '712', '7x12'],
  ['factors', '1010', '10x10'],
  ['factors', '17', '1x7'],
  ['factors', '1x2', '1x2'],
  ['factors', '21x2', '21x2'],
  ['factors', 'x6xx7x', '6x7'],
  ['factors', '12', null],
  ['factors', '6x', null],
])('for a %s, the keys "%s" give %s', (wanted, keys, answer) => {
  const text = [...keys].reduce((typed, key) => typeKey(typed, key === '<' ? 'Backspace' : key, wanted), '')
  expect(typedAnswer(text, wanted)).toBe(answer)
})
