import AxeBuilder from '@axe-core/playwright'
import { expect, SCREEN_SIZES, type App } from './app'

/** Buttons of a child's screen that are off the window, too small to press, or under something else. */
function awkwardButtons() {
  const scope = document.querySelector('[role="dialog"]') ?? document
  return [...scope.querySelectorAll('button')].flatMap((button) => {
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect()
    const isOnTop = button.contains(document.elementFromPoint(left + width / 2, top + height / 2))
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    return isOnTop && isInside && Math.min(width, height) >= 47.9
      ? []
      : [`${button.ariaLabel ?? button.textContent} ${Math.round(width)}×${Math.round(height)}`]
  })
}

export function settled(app: App) {
  return app.page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'))
}

/** A child's screen at each supported size: nothing scrolls, and every button can be pressed. */
export async function expectToFit(app: App) {
  for (const [width, height] of [...SCREEN_SIZES, [1024, 700]]) {
    await app.resize(width, height)
    await settled(app)
    expect(await app.page.evaluate(awkwardButtons), `at ${width}×${height}`).toEqual([])
  }
  await app.resize(1366, 768)
  await expectAccessible(app)
}

export async function expectAccessible(app: App) {
  await settled(app)
  const { violations } = await new AxeBuilder({ page: app.page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
    .analyze()
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
    ),
  ).toEqual([])
}
