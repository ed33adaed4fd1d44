import { expect, type App } from './app'
import { Hands } from './hands'
import { BRISKLY } from './pace'
import { makeClass } from './pairs-table'

const SIGN_NAMES = {
  '+': 'Plus',
  '-': 'Minus',
  x: 'Times',
  '/': 'Divided by',
  '^': 'To the power of',
  '(': 'Open bracket',
  ')': 'Close bracket',
}

/** Target Dice as the children see and play it. */
export class DiceTable {
  hands: Hands

  constructor(
    private app: App,
    device: Hands['device'] = 'keyboard',
  ) {
    this.hands = new Hands(app, device)
  }

  private get table() {
    return this.app.page.locator('.dice-table')
  }

  get prompt() {
    return this.table.locator('.prompt')
  }

  press = (name) => this.hands.press(this.app.button(name))
  stage = () => this.table.getAttribute('data-stage')
  reaches = (stage) => expect(this.table).toHaveAttribute('data-stage', stage, { timeout: 60_000 })
  callButton = (name) => this.app.button(new RegExp(`^${name} calls`))
  token = (label) => this.table.getByRole('img', { name: label, exact: true })

  /** From a first launch to the first roll. `buttons` are the choices and the players; the first child starts, unless `starter` does. */
  async begin(names, buttons, options = {}, starter = names[0]) {
    await this.app.launch()
    const made = await makeClass(this.app, names)
    const { diceOptions } = await this.app.call('settings.get')
    await this.app.call('settings.setForPlay', { diceOptions: { ...diceOptions, callSeconds: null, ...options } })
    await this.app.reload()
    await this.app.fixLuck(0.3)
    await this.press(/^Target Dice/)
    for (const button of [...buttons, 'Next']) await this.press(button)
    if (names.length > 1) await this.press(starter)
    await this.reaches('roll-target')
    return made
  }

  async typeRoll(targets, dice) {
    const { page } = this.app
    await this.press('Real dice')
    for (const [index, target] of [targets].flat().entries())
      await page.getByLabel(`Target die ${index + 1}`).selectOption(String(target))
    await page.getByLabel('Die 1', { exact: true }).focus()
    await page.keyboard.type(dice)
  }

  async playRoll(targets, dice) {
    await this.typeRoll(targets, dice)
    await this.moveBy(() => this.press('Play this roll'))
    await expect(this.table).not.toHaveAttribute('data-stage', 'tumbling')
  }

  async moveBy(action) {
    const before = await this.table.getAttribute('data-move')
    await action()
    await expect
      .poll(() => this.app.page.evaluate(() => document.querySelector('.dice-table')?.dataset.move), BRISKLY)
      .not.toBe(before)
  }

  moveWith = (name) => this.moveBy(() => this.press(name))

  async call(name) {
    const button = this.callButton(name)
    await expect(button).toBeEnabled()
    const key = (await button.locator('kbd').innerText()).toLowerCase()
    await this.moveBy(() => (this.hands.device === 'keyboard' ? this.hands.key(key) : this.hands.press(button)))
  }

  /** All in one task of the page, so that no reply of the referee's can come between them. */
  pressAtOnce(keys: string) {
    return this.app.page.evaluate((all) => {
      for (const key of all) {
        const code = /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`
        for (const type of ['keydown', 'keyup'])
          document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true }))
      }
    }, keys)
  }

  async build(sum) {
    for (const token of sum) {
      if (this.hands.device === 'keyboard') await this.hands.key(token)
      else if (SIGN_NAMES[token]) await this.press(SIGN_NAMES[token])
      else await this.hands.press(this.app.button(`Die: ${token}`, { disabled: false }).first())
    }
  }

  check = () => (this.hands.device === 'keyboard' ? this.hands.key('Enter') : this.press('Check'))

  /** A name of null is a child alone, who needs no call. */
  async claim(name, sum) {
    if (name) await this.call(name)
    await this.build(sum)
    await this.moveBy(this.check)
  }

  async dice() {
    const faces = await this.table
      .locator('.mat :is(.target-die, button:not(.away) svg)')
      .evaluateAll((dice) => dice.map((die) => Number(/\d+/.exec(die.ariaLabel))))
    return { target: faces[0], free: faces.slice(1) }
  }
}
