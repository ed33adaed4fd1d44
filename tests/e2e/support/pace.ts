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

/** Axe needs the page's timers, so a held clock creeps on until the check is done. */
export async function onHeldClock(app: App, check: (app: App) => Promise<void>) {
  let isDone = false
  const checking = check(app).finally(() => (isDone = true))
  const creep = async () => {
    while (!isDone) await Promise.all([app.page.clock.runFor(1), setTimeout(10)])
  }
  await Promise.all([checking, creep()])
}
