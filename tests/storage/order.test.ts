import { expect, test } from 'vitest'
import { catchUp, nextOrder, readClock } from '../../src/main/server/database/clock'
import { openPc, withOtters } from '../support/copies'
import { DAY_MS } from '../support/school'

const YEAR_MS = 365 * DAY_MS

test('the order is the time, and rises even when the time stands still or goes back', () => {
  const { store, clock } = openPc()
  const startMs = clock.nowMs
  const after = (ms) => {
    clock.nowMs += ms
    return nextOrder(store) - startMs
  }
  expect([0, 0, 500, -YEAR_MS, 100, YEAR_MS + 900].map(after)).toEqual([0, 1, 500, 501, 601, 1500])
})

test('the order outlasts a restart, and rises above every edit that was merged', async () => {
  const { store, clock, ids } = await withOtters()
  store.run('UPDATE students SET edited_ms = ? WHERE id = ?', clock.nowMs + YEAR_MS, ids[0])
  catchUp(store)
  store.close()
  expect(nextOrder(store)).toBe(clock.nowMs + YEAR_MS + 1)
})

test('after one clock was a year ahead, the PC that is used later still outranks the busier one', () => {
  const [busy, quiet] = [openPc(), openPc()]
  const pass = (ms) => [busy, quiet].forEach(({ clock }) => (clock.nowMs += ms))
  for (const leapMs of [YEAR_MS, -YEAR_MS]) {
    busy.clock.nowMs += leapMs
    nextOrder(busy.store)
  }
  pass(3 * DAY_MS)
  catchUp(quiet.store, readClock(busy.store))
  pass(DAY_MS)
  const earlier = Array.from({ length: 20 }, () => nextOrder(busy.store))
  pass(1000)
  expect(nextOrder(quiet.store)).toBeGreaterThan(earlier.at(-1))
})
