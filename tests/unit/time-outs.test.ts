import { expect, test } from 'vitest'
import { paceOf, summarise } from '../../src/core/learning/fact-summary'
import { typed } from '../support/progress'

const KINDS = {
  out: { outcome: 'blank', isTimeOut: true },
  outside: { outcome: 'blank', isTimeOut: true, inSet: false },
  blank: { outcome: 'blank' },
  quick: { firstKeyMs: 4000 },
  slow: { firstKeyMs: 4001 },
  total: { totalMs: 2000 },
  helped: { firstKeyMs: 1500, assisted: true },
  reverse: { kind: 'reverse', firstKeyMs: 1500 },
  matched: { kind: 'match' },
  untimed: {},
}

/** `quick@2` is a quick right answer on 2 March. */
function summaryOf(history) {
  const steps = history.split(' ').map((step) => step.split('@'))
  return summarise(
    '7x8',
    steps.map(([kind, date]) => ({ ...typed(`7x8@${date}`), ...KINDS[kind] })),
  )
}

test.each([
  ['out@1', 'timed-out'],
  ['quick@1 quick@2 out@3', 'timed-out'],
  ['quick@1 blank@2', 'quick'],
  ['quick@1 outside@2', 'quick'],
  ['out@1 quick@1', 'quick'],
  ['out@1 total@1', 'quick'],
  ['out@1 quick@2 out@3', 'timed-out'],
  ['out@1 slow@2 slow@3', 'timed-out'],
  ['out@1 quick@2 slow@3 slow@4', 'slow'],
  ['out@1 helped@2', 'timed-out'],
  ['out@1 reverse@2 reverse@3', 'timed-out'],
  ['out@1 matched@2 matched@3', 'timed-out'],
  ['out@1 untimed@1 untimed@2', 'timed-out'],
  ['out@1 untimed@2 untimed@2', 'timed-out'],
  ['out@1 untimed@2 untimed@3', null],
])('%s leaves the fact %s', (history, pace) => {
  expect(paceOf(summaryOf(history), { typing: null, quickMs: 3000 })).toBe(pace)
})

test('a time-out changes no state and no score, and follows the child’s own limit', () => {
  const summary = summaryOf('quick@1 quick@2 out@3 slow@4')
  expect(summary).toMatchObject({ state: 'secure', accuracy: { right: 3, outOf: 3 }, notAnswered: 1, timeOuts: 1 })
  expect([3000, 5000, null].map((quickMs) => paceOf(summary, { typing: null, quickMs }))).toEqual([
    'timed-out',
    'quick',
    null,
  ])
})
