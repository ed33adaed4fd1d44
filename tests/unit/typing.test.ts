import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { boxesOf, typedAnswer, typeKey, waitingBox } from '../../src/core/facts/typing'
import { range } from '../../src/core/lists'
import { slipIn } from '../../src/core/games/pairs/slips'
import { SEEDED } from '../support/games'

const typed = (keys, wanted) =>
  [...keys].reduce((text, key) => typeKey(text, key === '<' ? 'Backspace' : key, wanted), '')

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
  ['factors', '17', null],
  ['factors', '143', '14x3'],
  ['factors', '1x10', '1x10'],
  ['factors', '6x<78', '7x8'],
  ['factors', '1x<02', '10x2'],
  ['factors', '1x2', '1x2'],
  ['factors', '21x2', '21x2'],
  ['factors', 'x6xx7x', '6x7'],
  ['factors', '12', null],
  ['factors', '6x', null],
])('for a %s, the keys "%s" give %s', (wanted, keys, answer) => {
  expect(typedAnswer(typed(keys, wanted), wanted)).toBe(answer)
})

test('a digit always lands in the box that shows the "?", and every Backspace shows', async () => {
  const anyKeys = fc.array(fc.constantFrom(...'011123456789x<'), { maxLength: 6 })
  await fc.assert(
    fc.property(anyKeys, fc.constantFrom(...'0123456789'), (keys, digit) => {
      const text = typed(keys, 'factors')
      const [boxes, waiting] = [boxesOf(text, 'factors'), waitingBox(text, 'factors')]
      const shown = (after) => [boxesOf(after, 'factors'), waitingBox(after, 'factors')]
      if (text) expect(shown(typeKey(text, 'Backspace', 'factors'))).not.toEqual(shown(text))
      fc.pre(waiting !== null)
      expect(boxesOf(typeKey(text, digit, 'factors'), 'factors')).toEqual(boxes.with(waiting, boxes[waiting] + digit))
    }),
    { ...SEEDED, numRuns: 1000 },
  )
})

function slipOf(card, keys, wasToldOfCopy = false) {
  return slipIn(card, typed(keys, card.includes('x') ? 'number' : 'factors'), {
    pressedTimes: keys.includes('x'),
    wasToldOfCopy,
  })
}

test.each([
  ['25', '25', 'copied-result'],
  ['25', '2x5', 'copied-result'],
  ['10', '10', 'copied-result'],
  ['8', '8', 'copied-result'],
  ['144', '144', 'copied-result'],
  ['10', '110', 'run-together'],
  ['12', '112', 'run-together'],
  ['7', '17', 'run-together'],
  ['25', '999x999', 'too-big'],
  ['25', '2x13', 'too-big'],
  ['25', '5', 'half'],
  ['25', '', 'empty'],
  ['7x8', '', 'empty'],
  ['7x8', '7x8', 'copied-factors'],
  ['7x8', '78', 'copied-factors'],
  ['25', '52', null],
  ['25', '5x6', null],
  ['10', '11x0', null],
  ['42', '3x14', null],
  ['25', '25x1', null],
  ['7x2', '27', null],
  ['7x8', '999', null],
])('with the card %s, the keys "%s" are the slip %s', (card, keys, slip) => {
  expect(slipOf(card, keys)).toBe(slip)
})

test('a multiplication card’s own digits are a miss only from a child who has been told, and types them again', () => {
  expect([slipOf('6x4', '64', true), slipOf('6x4', '6x4', true), slipOf('25', '25', true)]).toEqual([
    null,
    'copied-factors',
    'copied-result',
  ])
})

test('no right answer is taken for a slip, and no result card’s own digits for a miss', () => {
  for (const [a, b] of range(0, 12).flatMap((one) => range(0, 12).map((other) => [one, other]))) {
    const result = String(a * b)
    expect([slipOf(result, `${a}x${b}`), slipOf(`${a}x${b}`, result), slipOf(result, result)]).toEqual([
      null,
      null,
      'copied-result',
    ])
  }
})
