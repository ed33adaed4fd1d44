import { expect, test } from 'vitest'
import { asShown } from '../../src/core/learning/typed-response'
import { numberToBeCopied } from '../../src/core/misreading'

test.each([
  ['reverse', 7, 6, 42],
  ['reverse', 1, 6, null],
  ['reverse', 7, 0, null],
  ['recall', 7, 6, null],
])('in a %s of %i×%i, the number that is refused as a copy is %s', (kind, a, b, copied) => {
  expect(numberToBeCopied(asShown({ kind, fact: { a, b } }))).toBe(copied)
})
