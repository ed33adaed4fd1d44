import { setTimeout } from 'node:timers/promises'
import type { ElementHandle, Locator } from '@playwright/test'
import { expect, type App } from './app'

/** For `expect.poll`, whose own first wait is far longer than a save takes. */
export const BRISKLY = { intervals: [5, 10, 20, 50] }

export function untilGone(element: ElementHandle) {
  return expect.poll(() => element.evaluate(({ isConnected }) => isConnected), BRISKLY).toBe(false)
}

/** The app is launched with its animations off. */
export function withMotion(app: App) {
  return app.page.emulateMedia({ reducedMotion: 'no-preference' })
}

/** Moves an installed clock on, a second at a time, until something shows. */
export function runClockUntil(app: App, target: Locator) {
  return expect.poll(async () => (await target.isVisible()) || app.page.clock.runFor(1000), BRISKLY).toBe(true)
}

/** Holds the referee's timers, and gives a function that moves them on together with the page's installed clock. */
export async function holdReferee(app: App) {
  const timers = await app.electron.evaluateHandle(async () => {
    const { timers } = process.getBuiltinModule('node:test').mock
    timers.enable({ apis: ['setTimeout'] })
    return timers
  })
  // Calls are answered in order, so after this one the page and the referee have heard each other.
  const catchUp = () => app.call('comfort.list')
  return async (ms: number) => {
    await catchUp()
    await timers.evaluate(async (held, elapsed) => held.tick(elapsed), ms)
    await app.page.clock.runFor(ms)
    await catchUp()
  }
}

/** Axe needs the page's timers, so a held clock creeps on until the check is done. */
export async function onHeldClock(app: App, check: (app: App) => Promise<void>) {
  let isDone = false
  const checking = check(app).finally(() => (isDone = true))
  const creep = async () => {
    while (!isDone) await Promise.all([app.page.clock.runFor(1), setTimeout(10)])
  }
  await Promise.all([checking, creep()])
}
