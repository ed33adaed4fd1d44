import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../src/core/lists'
import { readNameList } from '../../src/core/roster/names'
import { likelyPairs, likeness } from '../../src/core/backups/likeness'
import { foldsOf, survivorsOf } from '../../src/core/backups/survivors'
import { thinnedOut } from '../../src/core/backups/thinning'
import { SEEDED } from '../support/games'

const named = (...lines) => readNameList(lines.join('\n')).names

test.each([
  ['Zoë O’Neil-Ray', 'zoe oneil ray', 3],
  ['Wei Chen', 'Chen Wei', 3],
  ['李 明', '李 明', 3],
  ['Mohammed Ali', 'Mohamed Ali', 2],
  ['Isabel Cruz', 'Isabel Curz', 2],
  ['Ada', 'Ada Okoro', 1],
  ['Ada O.', 'Ada May Okoro', 1],
  ['Sam Lee', 'Samuel Lee', 1],
  ['Ada', 'Ava', 0],
  ['Ada Okoro', 'Ada Lee', 0],
  ['Ada Okoro', 'Ben Okoro', 0],
  ['🙂', '🙃', 0],
])('%s is like %s by %i', (one, other, score) => {
  expect([likeness(...named(one, other)), likeness(...named(other, one))]).toEqual([score, score])
})

test('a child is in one pair, the likeliest, which is sure only if it has no rival', () => {
  const [ours, theirs] = [named('Ada', 'Ada Okoro', 'Ali Khan', 'Ali Khan'), named('Ada Okoro', 'Ali Khan')]
  expect(likelyPairs(ours.flatMap((one) => theirs.map((other) => [one, other])))).toEqual([
    { one: ours[1], other: theirs[0], isSure: true },
    { one: ours[2], other: theirs[1], isSure: false },
  ])
})

test('the survivor of joined records is the same in any order', async () => {
  const id = fc.constantFrom(...'abcdefg')
  await fc.assert(
    fc.property(fc.array(fc.tuple(id, id)), (joins) => {
      const survivorsAfter = (pairs) =>
        survivorsOf(foldsOf(pairs.map((ids) => ({ ids, keptId: null, isUndone: false, orderMs: 0 }))))
      const survivors = survivorsAfter(joins)
      expect(survivorsAfter(joins.map((pair) => pair.toReversed()).reverse())).toEqual(survivors)
      for (const pair of joins) expect(new Set(pair.map((one) => survivors.get(one) ?? one)).size).toBe(1)
    }),
    SEEDED,
  )
})

/** Makes each backup in turn, and thins after each. */
function keptOf(made) {
  return made.reduce((kept, backup, number) => {
    const all = [...kept, { reason: 'daily', ...backup, number }]
    const out = thinnedOut(all)
    return all.filter((one) => !out.includes(one))
  }, [])
}

const daysOf2026 = range(1, 365).map((day) => ({ day: new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10) }))

test('a year of daily backups thins to days, then weeks, then months', () => {
  expect(keptOf(daysOf2026).map(({ day }) => day.slice(5))).toEqual([
    ...['01-31', '02-28', '03-31', '04-30', '05-31', '06-30', '07-31', '08-31', '09-30', '10-31', '11-21', '11-30'],
    ...['12-07', '12-14', '12-21', '12-25', '12-26', '12-27', '12-28', '12-29', '12-30', '12-31'],
  ])
})

test.each(['2001-01-01', '2099-01-01'])('a clock that jumps to %s keeps the new backups, and the old', (day) => {
  const kept = keptOf([...daysOf2026, ...Array(20).fill({ day })]).map((backup) => backup.day)
  expect(kept.slice(-5)).toEqual(['2026-12-30', '2026-12-31', day, day, day])
  expect(kept.length).toBeGreaterThan(20)
})

test.each([
  ['before-merge', 5],
  ['before-restore', 20],
  ['manual', 20],
  ['damaged', 20],
])('of twenty that are %s, %i stay', (reason, count) => {
  expect(keptOf(Array(20).fill({ day: '2026-01-01', reason }))).toHaveLength(count)
})
