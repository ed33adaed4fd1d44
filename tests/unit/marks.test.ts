import { expect, test } from 'vitest'
import { OUTCOMES } from '../../src/core/learning/answer'
import { isMarkEarned } from '../../src/core/learning/mark'

test.each([
  ['recall', null, '42', 'right'],
  ['recall', null, '48', 'wrong'],
  ['recall', null, 'forty-two', ''],
  ['recall', 42, '6x7', ''],
  ['recall', null, null, 'wrong dont-know blank'],
  ['reverse', 42, '7', 'right'],
  ['reverse', 42, '9', 'wrong'],
  ['reverse', 42, '6', 'wrong'],
  ['reverse', 42, '42', 'wrong'],
  ['reverse', null, '9', 'wrong'],
  ['reverse', 48, '7', ''],
  ['reverse', 42, '7x6', 'right'],
  ['reverse', 48, '6x7', 'wrong'],
  ['reverse', 42, '6x9', ''],
  ['reverse', 42, null, 'wrong dont-know blank'],
  ['match', 42, '42', 'right'],
  ['match', 48, '48', 'wrong'],
  ['match', 42, '48', ''],
  ['match', 42, null, 'right dont-know blank'],
  ['match', 48, null, 'wrong dont-know blank'],
  ['judge', 42, 'true', 'right'],
  ['judge', 42, 'false', 'wrong'],
  ['judge', 48, 'true', 'wrong'],
  ['judge', 48, 'false', 'right'],
  ['judge', null, 'true', ''],
  ['judge', 42, 'yes', ''],
  ['judge', 42, null, 'wrong dont-know blank'],
  ['dice', null, null, 'right wrong dont-know blank'],
  ['dice', 48, null, 'wrong dont-know blank'],
  ['dice', null, '48', 'wrong'],
])('a %s of 6×7 that showed %s and was given %s may be marked "%s"', (kind, shown, given, marks) => {
  const earned = OUTCOMES.filter((outcome) => isMarkEarned({ kind, fact: { a: 6, b: 7 }, shown, given, outcome }))
  expect(earned.join(' ')).toBe(marks)
})
