import AxeBuilder from '@axe-core/playwright'
import { expect, SCREEN_SIZES, type App } from './app'
import { inFitLanguage } from './languages'

/** Buttons of a child's screen that are off the window, too small to press, or under something else. */
export function awkwardButtons() {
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

function settled(app: Pick<App, 'page'>) {
  return app.page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'))
}

/** A child's screen at each supported size: nothing scrolls, and every button can be pressed. */
export async function expectToFit(app: App, alsoAtEach?: (size: string) => Promise<void>) {
  const [narrow, usual, wide] = SCREEN_SIZES
  const underTitleBar = [1024, 700]
  // The usual size comes last, so that the window is left as it was.
  await inFitLanguage(app, app.page, async () => {
    for (const size of [wide, narrow, underTitleBar, usual]) {
      await app.resize(size[0], size[1])
      await settled(app)
      expect(await app.page.evaluate(awkwardButtons), `at ${size.join('×')}`).toEqual([])
      if (size !== underTitleBar) await alsoAtEach?.(size.join('×'))
    }
  })
  await expectAccessible(app)
}

export async function expectAccessible(app: Pick<App, 'page'>) {
  await settled(app)
  // Loading axe again would take longer than most checks do.
  const axeSource = (await app.page.evaluate(() => 'axe' in window)) ? ';' : undefined
  const { violations } = await new AxeBuilder({ page: app.page, axeSource })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
    .analyze()
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
    ),
  ).toEqual([])
}
