import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { reviveLostPage } from '../../src/main/desktop/revive-page'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

// Chromium reports no frozen page while a debugger is attached, so no journey can test this.
function watchedWindow() {
  const happened = []
  const page = Object.assign(new EventEmitter(), {
    forcefullyCrashRenderer: () => page.emit('render-process-gone', {}, { reason: 'killed' }),
  })
  const window = { webContents: page, isDestroyed: () => false, reload: () => happened.push('reloaded') }
  reviveLostPage(window, (reason) => happened.push(reason))
  return { page, happened }
}

test.each([
  ['stays frozen', ['unresponsive', 'unresponsive'], ['unresponsive', 'reloaded']],
  ['was only busy', ['unresponsive', 'unresponsive', 'responsive'], []],
  ['comes back, then freezes', ['unresponsive', 'responsive', 'unresponsive'], ['unresponsive', 'reloaded']],
])('a page that %s', (_name, events, expected) => {
  const { page, happened } = watchedWindow()
  for (const event of events) {
    page.emit(event)
    vi.advanceTimersByTime(5000)
  }
  vi.runAllTimers()
  expect(happened).toEqual(expected)
})

test('a page that cannot be launched is not tried for ever', () => {
  const { page, happened } = watchedWindow()
  page.emit('render-process-gone', {}, { reason: 'launch-failed' })
  vi.runAllTimers()
  expect(happened).toEqual(['launch-failed'])
})
