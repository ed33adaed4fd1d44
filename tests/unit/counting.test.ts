import { describe, expect, test } from 'vitest'
import { withStandings } from '../../src/core/learning/counting'
import { summarise } from '../../src/core/learning/fact-summary'
import { progressOf } from '../../src/core/learning/progress'
import { typed } from '../support/progress'

const OUTCOMES = { '+': 'right', '-': 'wrong', '?': 'dont-know', _: 'blank' }
const KINDS = { v: 'reverse', m: 'match', j: 'judge', d: 'dice' }

/**
 * Days are parted by `|`. An answer is + right, - wrong, ? "I don't know" or _ blank, and is a recall unless marked
 * v reverse, m match, j judge or d dice. `a` is assisted, `o` is outside the set, and a digit names its game.
 */
function history(text) {
  return text.split('|').flatMap((day, index) =>
    day
      .split(' ')
      .filter(Boolean)
      .map(([outcome, ...marks]) => ({
        day: `2026-03-${10 + index}`,
        outcome: OUTCOMES[outcome],
        kind: KINDS[marks.find((mark) => mark in KINDS)] ?? 'recall',
        assisted: marks.includes('a'),
        inSet: !marks.includes('o'),
        gameId: marks.find((mark) => /\d/.test(mark)) ?? null,
        shown: null,
        given: { '+': '56', '-': '54' }[outcome] ?? null,
      })),
  )
}

test.each([
  ['recall and reverse count', '+ -v ?', 'counted counted counted'],
  ['recognition is apart', '+m -j +d', 'recognition recognition recognition'],
  ['help discounts a right answer, but not a miss', '+a -a', 'assisted counted'],
  ['only the first in a game counts', '+1 -1 +v1 +2', 'counted repeat repeat counted'],
  ['an assisted first try still makes the next a repeat', '+a1 -a1', 'assisted repeat'],
  ['a match does not use up the first try', '+m1 -1', 'recognition counted'],
  ['nor does a blank', '_1 +1', 'not-answered counted'],
  ['a game carried on later is still one game', '+1 | +2 | +1', 'counted counted repeat'],
  ['outside a game there are no repeats', '- - -', 'counted counted counted'],
  ['a question outside the set', '-o1 +o2', 'outside-set outside-set'],
])('%s', (_name, text, standings) => {
  expect(withStandings(history(text)).map(({ standing }) => standing)).toEqual(standings.split(' '))
})

test.each([
  ['only recognition', '+j -m | +j', 'not-asked', 0, 0],
  ['only a blank', '_', 'not-asked', 0, 0],
  ['right once', '+', 'another-day', 1, 1],
  ['right all day', '+ + + +', 'another-day', 4, 4],
  ['right on two days', '+ | +', 'secure', 2, 2],
  ['wrong once', '-', 'needs-work', 0, 1],
  ['"I don\'t know" is a miss', '+ | ?', 'needs-work', 1, 2],
  ['wrong, then right', '- | +', 'another-day', 1, 2],
  ['two of the last three wrong', '- | - | +', 'needs-work', 1, 3],
  ['two days since the last miss', '- - | + | +', 'secure', 2, 4],
  ['the day of the miss can be the first of the two', '- + | +', 'secure', 2, 3],
  ['two right days with a miss between', '+ | - | +', 'another-day', 2, 3],
  ['one slip', '+ | + | -', 'slipped', 2, 3],
  ['one slip, put right the same day', '+ | + | - +', 'slipped', 3, 4],
  ['one slip, right on a later day', '+ | + | - | +', 'secure', 3, 4],
  ['a slip on the day that it became secure', '+ | + -', 'slipped', 2, 3],
  ['two slips', '+ | + | - | -', 'needs-work', 2, 4],
  ['two slips round a right answer', '+ | + | - + -', 'needs-work', 3, 5],
  ['after two slips, one day is not enough', '+ | + | - | - | + +', 'another-day', 4, 6],
  ['a second slip after it was secure again', '+ | + | - | + | -', 'slipped', 3, 5],
  ['a miss in recognition changes no state', '+ | + | -j -m', 'secure', 2, 2],
  ['a blank changes no state', '+ | + | _', 'secure', 2, 2],
  ['a child who is always corrected', '- +a | - +a | - +a | - +a', 'needs-work', 0, 4],
  ['a child who always has a hint first', '+a | +a | +a', 'not-asked', 0, 0],
  ['a card asked for five times in one game', '+1 +1 +1 +1 +1', 'another-day', 1, 1],
  ['a card missed five times in one game', '+ | + | -1 -a1 -a1 -a1 -a1', 'slipped', 2, 3],
])('%s: %s', (_name, text, state, right, outOf) => {
  expect(summarise('7x8', history(text))).toMatchObject({ state, accuracy: { right, outOf } })
})

test('a summary keeps every miss, and says which of them count', () => {
  const summary = summarise('7x8', history('-1 -1 -j1 | -2 _ | ? +m'))
  expect(summary).toMatchObject({
    accuracy: { right: 0, outOf: 3 },
    recognition: { right: 1, outOf: 2 },
    uncountedMisses: 1,
    notAnswered: 1,
    answerCount: 7,
    firstDay: '2026-03-10',
    lastDay: '2026-03-12',
  })
  expect(summary.mistakes.map(({ kind, given, counted, times }) => [kind, given, counted, times])).toEqual([
    ['recall', '54', true, 2],
    ['recall', '54', false, 1],
    ['judge', '54', false, 1],
    ['recall', null, true, 1],
  ])
})

describe('progress', () => {
  const histories = {
    '2x2': '- - - | + | +',
    '2x3': '-',
    '2x4': '- | +',
    '2x5': '- | -',
    '2x6': '-m',
    '6x7': '-o1',
    '9x9': '+',
  }
  const progress = progressOf(
    ['2x2', '2x3', '2x4', '2x5', '2x6', '2x7'],
    Object.entries(histories).map(([fact, text]) => summarise(fact, history(text))),
  )

  test('covers the set, and facts that counted under an earlier one', () => {
    expect(progress.facts).toEqual(['2x2', '2x3', '2x4', '2x5', '2x6', '2x7', '9x9'])
    expect(progress.bands).toEqual({ secure: 1, 'getting-there': 2, 'needs-work': 2, 'not-asked': 2 })
    expect(progress.accuracy).toEqual({ right: 4, outOf: 11 })
  })

  test('lists misses by number, and leaves a fact that is secure again out of the misses and the work', () => {
    expect(progress.missed).toEqual(['2x5', '2x3', '2x4'])
    expect(progress.toWorkOn).toEqual(['2x5', '2x3', '2x4'])
    expect(progress.otherSlips).toEqual(['2x6', '6x7'])
  })
})

test('a miss that Show me corrected is help for the rest of that day, even in rows that do not say so', () => {
  const missed = { ...typed('7x8=54@1'), activity: 'showMe' }
  const standings = withStandings([missed, typed('7x8@1'), typed('7x8@2')]).map(({ standing }) => standing)
  expect(standings).toEqual(['counted', 'assisted', 'counted'])
})
