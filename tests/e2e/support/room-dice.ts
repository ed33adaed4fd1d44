// Journeys may run on Node 20, and the solver needs this.
import 'core-js/stable/map/group-by.js'
import { waysToMake } from '../../../src/core/games/dice/solver'
import { expect } from './app'
import { BRISKLY } from './pace'

const SIGN_NAMES = { '+': 'Plus', '-': 'Minus' }

/** Runs in the page: the dice on the table, and what the race wants of this screen. */
function readRace() {
  const all = (selector) => [...document.querySelectorAll(selector)]
  const numberOn = (die) => Number(/\d+/.exec(die.getAttribute('aria-label')))
  const buttons = all('.prompt button:not([aria-disabled=true])').map((button) => button.textContent.trim())
  const onward = buttons.find((name) =>
    /^(Roll|Keep trying|Carry on|Start again|Next round|To the finish!)$/.test(name),
  )
  return {
    isOver: all('.finish').length > 0,
    onward,
    isBuilding: all('.prompt .line').length > 0,
    target: all('.mat .target-die').map(numberOn)[0],
    free: all('.mat button:not(.away) svg').map(numberOn),
  }
}

/** Target Dice across screens, as one browser plays it. */
export class RaceScreen {
  constructor(public screen) {}

  get table() {
    return this.screen.page.locator('.dice-table')
  }

  read = () => this.screen.page.evaluate(readRace)
  reaches = (stage) => expect(this.table).toHaveAttribute('data-stage', stage, { timeout: 30_000 })
  advice = () => this.table.getByRole('alert')

  /** A right sum of the dice that are left, with as few of them as can be. */
  async way() {
    const { target, free } = await this.read()
    return waysToMake(target, free, false)[0]?.sum
  }

  /** Plus and minus only. */
  async build(sum: string) {
    const { page, hands } = this.screen
    for (const token of sum) {
      if (hands.device !== 'touch') await page.keyboard.press(token)
      else if (SIGN_NAMES[token]) await this.screen.press(SIGN_NAMES[token])
      else await hands.press(page.getByRole('button', { name: `Die: ${token}`, disabled: false }).first())
    }
  }

  /** Rolls, if it is this screen's turn to. */
  async roll() {
    if ((await this.read()).onward === 'Roll') await this.play()
  }

  /** Resolves once the sum has left the builder. */
  async claim(sum: string) {
    await this.build(sum)
    await this.screen.press('Check')
    await expect(this.table.locator('.line svg')).toHaveCount(0)
  }

  /**
   * Makes one move, if there is one to make, and gives the sum if it was a claim. No other screen may be claiming
   * meanwhile: scripted ones can play with `onlyGivesUp`, and browsers one after another.
   */
  async play() {
    const { onward, isBuilding } = await this.read()
    if (isBuilding && !onward) {
      const sum = await this.way()
      await this.claim(sum)
      return sum
    }
    if (!onward) return
    const before = await this.table.getAttribute('data-move')
    // In one task of the page, as the referee may move on by itself and take the button away.
    await this.table.evaluate((table, name) => {
      for (const button of table.querySelectorAll('.prompt button'))
        if (button.textContent.trim() === name) button.click()
    }, onward)
    const moveOnShow = () => this.screen.page.evaluate(() => document.querySelector('.dice-table')?.dataset.move)
    if (onward !== 'Start again') await expect.poll(moveOnShow, BRISKLY).not.toBe(before)
  }
}

/** Plays the browsers of one table in turn, until each shows the finish. Gives each one's sums. */
export async function raceToEnd(screens): Promise<string[][]> {
  const races = screens.map((screen) => new RaceScreen(screen))
  const sums = races.map(() => [])
  const sights = () =>
    Promise.all(screens.map(({ page }) => page.evaluate(() => document.querySelector('.dice-table')?.dataset.move)))
  const areInStep = async () => new Set(await sights()).size === 1

  while (!(await Promise.all(races.map((race) => race.read()))).every(({ isOver }) => isOver)) {
    for (const [index, race] of races.entries()) {
      await expect.poll(areInStep, BRISKLY).toBe(true)
      const sum = await race.play()
      if (sum) sums[index].push(sum)
    }
    await screens[0].page.waitForTimeout(50)
  }
  return sums
}
