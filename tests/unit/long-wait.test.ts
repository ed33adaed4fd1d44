import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { showIfLong } from '../../src/main/server/backups/long-wait'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test.each([
  [1000, 'resolve', []],
  [3500, 'resolve', ['show', 'show', 'hide']],
  [2000, 'reject', ['show', 'hide']],
])('a wait of %d ms that ends in %s gives %j', async (ms, ending, expected) => {
  const calls = []
  const work = Promise.withResolvers()
  setTimeout(work[ending], ms, 'the end')
  const [show, hide] = ['show', 'hide'].map((name) => () => calls.push(name))
  const result = showIfLong(work.promise, show, hide).catch((reason) => reason)
  await vi.advanceTimersByTimeAsync(10_000)
  expect([await result, calls]).toEqual(['the end', expected])
})
