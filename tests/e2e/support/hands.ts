import type { Locator, Page } from '@playwright/test'
import { DOUBLE_PRESS_MS } from '../../../src/renderer/ui/steady-hands'

/** A child's or a teacher's hands, with one input device alone. They never press twice so fast that the app takes it for a slip. */
export class Hands {
  constructor(
    private app: { page: Page },
    public device: 'mouse' | 'touch' | 'keyboard' = 'mouse',
  ) {}

  async press(target: Locator) {
    if (this.device === 'keyboard') {
      await this.tabTo(target)
      return this.key((await target.getAttribute('type')) === 'checkbox' ? 'Space' : 'Enter')
    }
    await this.pause()
    if (this.device === 'mouse') return target.click()
    const before = await target.boundingBox()
    await target.hover({ trial: true })
    const box = await target.boundingBox()
    // A touch lands on what was last drawn, so after a scroll a frame is asked for.
    if (before?.y !== box.y) await this.app.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } })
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

  /** By touch, words come from the system's own on-screen keyboard, which inserts them as this does. */
  async write(field: Locator, text: string) {
    await (this.device === 'keyboard' ? this.tabTo(field) : this.press(field))
    await field.selectText()
    await this.app.page.keyboard.insertText(text)
  }

  /** The list that a tap opens is the system's own, which no test can touch. */
  async choose(select: Locator, label: string) {
    if (this.device !== 'keyboard') {
      await select.hover({ trial: true })
      return void (await select.selectOption({ label }))
    }
    await this.tabTo(select)
    await select.getByRole('option', { name: label, exact: true }).waitFor({ state: 'attached' })
    await this.app.page.keyboard.type(label)
  }

  async key(key: string) {
    if (/^(Enter|NumpadEnter|Space| )$/.test(key)) await this.pause()
    await this.app.page.keyboard.press(key)
  }

  /** Taps one place again and again. The taps carry their own times, so a slow machine cannot pull them apart. */
  async drumOn(target: Locator, perSecond: number) {
    await target.hover({ trial: true })
    await this.pause()
    const { x, y, width, height } = await target.boundingBox()
    const session = await this.app.page.context().newCDPSession(this.app.page)
    const event = { x: x + width / 2, y: y + height / 2, button: 'left' as const, clickCount: 1 }
    let timestamp = Date.now() / 1000
    return async (taps: number) => {
      for (let tap = 0; tap < taps; tap += 1, timestamp += 1 / perSecond) {
        for (const type of ['mousePressed', 'mouseReleased'] as const)
          await session.send('Input.dispatchMouseEvent', { type, timestamp, ...event })
      }
    }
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
    // Finding it anew for each key would take most of a journey's time.
    let found = await target.elementHandle()
    for (let presses = 0; presses < 200; presses += 1) {
      const key = await found.evaluate((element) => {
        if (!element.isConnected) return 'gone'
        if (element === document.activeElement) {
          const isHidden = element.matches(':focus-visible') && getComputedStyle(element).outlineStyle === 'none'
          if (isHidden) throw new Error(`The focus cannot be seen on ${element.outerHTML}`)
          return null
        }
        const isBehind = element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        const isInSameGrid = element.tabIndex < 0 && element.closest('table')?.contains(document.activeElement)
        if (!isInSameGrid) return isBehind ? 'Shift+Tab' : 'Tab'
        if (element.closest('tr').contains(document.activeElement)) return isBehind ? 'ArrowLeft' : 'ArrowRight'
        return isBehind ? 'ArrowUp' : 'ArrowDown'
      })
      if (!key) return
      if (key === 'gone') found = await target.elementHandle()
      else await this.key(key)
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
