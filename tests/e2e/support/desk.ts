import { expect, type App } from './app'
import { Hands } from './hands'
import { BRISKLY } from './pace'
import { expectAccessible } from './screen'

/** What is wrong with the keyboard's focus, if anything. */
function focusFault() {
  const focused = document.activeElement
  if (focused === document.body) return 'It is lost'
  const { left, top, right, bottom } = focused.getBoundingClientRect()
  const isInSight = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight
  const hasRing = [focused, focused.parentElement].some((one) => getComputedStyle(one).outlineStyle !== 'none')
  return isInSight && hasRing ? null : `It cannot be seen on ${focused.outerHTML.slice(0, 200)}`
}

function scrollingSideways() {
  return [...document.querySelectorAll('main, main *, [role=dialog], [role=dialog] *')]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === 'auto')
    .filter((box) => !box.matches('textarea'))
    .map(({ tagName, className }) => `${tagName} ${className}`)
}

/** The teacher's pages, worked with one device alone. By keyboard, the focus must be in sight after every press. */
export class Desk {
  hands: Hands

  constructor(
    private app: App,
    device: Hands['device'],
  ) {
    this.hands = new Hands(app, device)
  }

  /** Takes locators, or the names of controls. An open dialog hides the rest, and of two with one name it is the first. */
  async press(...targets) {
    for (const target of targets) {
      await this.hands.press(typeof target === 'string' || target instanceof RegExp ? this.control(target) : target)
      await this.expectFocus(`After ${target}`)
    }
  }

  write = (label, text) => this.hands.write(this.app.page.getByRole('textbox', { name: label }), text)
  choose = (name, label) => this.hands.choose(this.app.page.getByRole('combobox', { name, exact: true }), label)

  /** Waits for these words. The page or dialog that they are on must then fit across, and by touch it must pass axe. */
  async see(words) {
    await this.app.page.getByText(words).filter({ visible: true }).first().waitFor()
    await this.expectFocus(`At ${words}`)
    if (this.hands.device !== 'touch') return
    expect(await this.app.page.evaluate(scrollingSideways), `At ${words}`).toEqual([])
    await expectAccessible(this.app)
  }

  private control(name) {
    const named = { name, exact: typeof name === 'string' }
    return ['button', 'link', 'checkbox', 'switch']
      .map((role) => this.app.page.getByRole(role, named))
      .reduce((one, other) => one.or(other))
      .and(this.app.page.locator(':not(.notices *)'))
      .first()
  }

  private async expectFocus(message) {
    const { page } = this.app
    // The projector's slides take their keys with no focus, and the class has no need of a ring.
    const fault = async () => ((await page.locator('[aria-keyshortcuts=B]').count()) ? null : page.evaluate(focusFault))
    if (this.hands.device === 'keyboard') await expect.poll(fault, { ...BRISKLY, message }).toBe(null)
  }
}
