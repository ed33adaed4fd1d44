import { expect, test } from 'vitest'
import { cutToMatch, differenceOf, figureOf, percentRight, questionsNeeded } from '../../bench/practice/comparison'

/** Takes the right answers in each sitting of ten questions. */
const course = (...rights) => ({ sittings: rights.map((right) => ({ right, outOf: 10 })), isKnown: true })

const OURS = [course(8), course(7, 9), course(6, 8, 10)]
const THEIRS = [course(5, 9), course(4, 8, 10, 10), course(3, 7, 9, 10, 10, 10)]

test('the share right is of all the questions, whoever answered them', () => {
  expect(figureOf([course(2), course(10, 10, 10)], percentRight)).toBe(80)
})

test('the margin of questions needed is that of the mean of each child’s own difference', () => {
  // The differences are 10, 20 and 30 fewer, whose standard deviation is 10.
  const { value, margin } = differenceOf(OURS, THEIRS, questionsNeeded)
  expect(value).toBe(-20)
  expect(margin).toBeCloseTo((1.96 * 10) / Math.sqrt(3))
})

test('a method is exactly level with itself', () => {
  expect(differenceOf(OURS, OURS, percentRight)).toEqual({ value: 0, margin: 0 })
})

test('only the longer of a child’s two courses is cut', () => {
  expect(cutToMatch(OURS, THEIRS)).toEqual(OURS)
  expect(cutToMatch(THEIRS, OURS)).toEqual([course(5), course(4, 8), course(3, 7, 9)])
})
