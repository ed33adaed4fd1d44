import type { Locator, Page } from '@playwright/test'
import { DOUBLE_PRESS_MS } from '../../../src/renderer/ui/steady-hands'

/** A child's hands, with one input device alone. They never press twice so fast that the app takes it for a slip. */
export class Hands {
  constructor(
    private app: { page: Page },
    public device: 'mouse' | 'touch' | 'keyboard' = 'mouse',
  ) {}

  async press(target: Locator) {
    if (this.device === 'keyboard') {
      await this.tabTo(target)
      return this.key('Enter')
    }
    await this.pause()
    if (this.device === 'mouse') return target.click()
    await target.hover({ trial: true })
    const box = await target.boundingBox()
    await this.touch({ x: box.x + box.width / 2, y: box.y + box.height / 2 })
  }

  async type(text: string) {
    const pad = this.app.page.getByRole('group', { name: 'Number pad' })
    await pad.waitFor()
    for (const key of text) {
      if (this.device === 'keyboard') await this.key(key)
      else await this.press(pad.getByRole('button', { name: key === 'x' ? '×' : key, exact: true }))
    }
  }

  async key(key: string) {
    if (/^(Enter|NumpadEnter|Space| )$/.test(key)) await this.pause()
    await this.app.page.keyboard.press(key)
  }

  /** Lets the time of a double press go by, on the events' clock alone, so that the test need not wait for it. */
  async pause() {
    await this.app.page.evaluate((ms) => {
      const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')
      window.pausedMs = (window.pausedMs ?? 0) + ms
      if (get.name === 'afterPauses') return
      Object.defineProperty(Event.prototype, 'timeStamp', {
        get: function afterPauses() {
          return get.call(this) + window.pausedMs
        },
      })
    }, DOUBLE_PRESS_MS)
  }

  private async tabTo(target: Locator) {
    for (let presses = 0; presses < 80; presses += 1) {
      const key = await target.evaluate((element) => {
        if (element === document.activeElement) {
          const isHidden = element.matches(':focus-visible') && getComputedStyle(element).outlineStyle === 'none'
          if (isHidden) throw new Error(`The focus cannot be seen on ${element.outerHTML}`)
          return null
        }
        return element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
          ? 'Shift+Tab'
          : 'Tab'
      })
      if (!key) return
      await this.key(key)
    }
    throw new Error(`The keyboard cannot reach ${target}`)
  }

  private async touch(point) {
    const { page } = this.app
    const session = await page.context().newCDPSession(page)
    const tapped = await page.evaluateHandle(() => ({
      done: new Promise((resolve) => addEventListener('click', resolve, { capture: true, once: true })),
    }))
    await Promise.all([
      session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
      session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ])
    await tapped.evaluate(({ done }) => done.then(() => undefined))
    await session.detach()
  }
}
