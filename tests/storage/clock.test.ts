import { expect, test } from 'vitest'
import { withOtters } from '../support/copies'
import { DAY_MS } from '../support/school'

/** Answers once after each change of the clock, and gives the days that all the answers bear. */
function daysAfter({ clock, answer, classId, ids, store }, ...changesInDays) {
  for (const days of changesInDays) {
    clock.nowMs += days * DAY_MS
    answer(classId, ids[0], '7x8=56')
  }
  return store.all('SELECT day FROM answers ORDER BY sequence').map(({ day }) => day)
}

test('a clock that was far ahead, and is put right, dates later answers rightly, even after a merge', async () => {
  const pc = withOtters()
  expect(daysAfter(pc, 365, -364)).toEqual(['2026-03-10', '2027-03-10', '2026-03-11'])
  await pc.merge(pc.clone())
  expect(daysAfter(pc, 1, -1).slice(3)).toEqual(['2026-03-12', '2026-03-12'])
})

test('a clock that is set back into the school year reorders nothing', () => {
  expect(daysAfter(withOtters(), 50, 50, -90).slice(2)).toEqual(['2026-06-18', '2026-06-18'])
})
