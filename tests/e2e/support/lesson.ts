import type { Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { Hands } from './hands'

const GIVEN_NAMES = `Ada Amir Bea Ben Cara Chen Dev Dot Eli Esme Femi Finn Gus Hana Ida Ivo Jade Jo Kai Kit Leo Lily Mia
  Nia Noor Omar Pia Rosa Sam Zoe`

export const THIRTY = GIVEN_NAMES.split(/\s+/)

export const sceneOn = (page: Page) => page.getByRole('region', { name: 'On the projector' })

export async function sumOn(page: Page) {
  const [a, b] = (await sceneOn(page).locator('.big-sum').innerText()).match(/\d+/g).map(Number)
  return { a, b }
}

/** The teacher, leading from her own window. */
export class Teacher {
  hands: Hands

  constructor(private app: App) {
    this.hands = new Hands(app)
  }

  /** Of two buttons with one name, it is the one in the dialog. */
  async press(...names) {
    for (const name of names) await this.hands.press(this.app.button(name).last())
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.hands.pause()
      await this.app.page.keyboard.press(key)
    }
  }

  /** Waits for a child's question on `wall`, the page that the class sees. */
  async turn(wall = this.app.page) {
    await expect(sceneOn(wall).filter({ has: wall.locator('.called') })).toContainText('?')
    return { name: await sceneOn(wall).getByRole('heading').innerText(), ...(await sumOn(wall)) }
  }

  /** Marks the turn with these keys, and waits for its answer to be shown. */
  async mark(keys, wall = this.app.page) {
    await this.keys(...keys)
    await expect(sceneOn(wall)).not.toContainText('?')
  }
}

/**
 * A virtual display has one output, so this stands in for Electron's `screen`, and gives it the events of a plug.
 * The windows are real. Plugging in gives the projector's page.
 */
export async function setProjector(app: App, isPluggedIn: boolean) {
  test.skip(process.platform !== 'linux', 'Only the virtual display has room for a second screen')
  const opened = isPluggedIn ? app.electron.waitForEvent('window') : null
  await app.electron.evaluate(async ({ screen }, hasTwo) => {
    const display = (id, x, width, height) => ({
      id,
      bounds: { x, y: 0, width, height },
      workArea: { x, y: 0, width, height },
    })
    const [own, second] = [display(1, 0, 1366, 768), display(2, 1400, 1024, 768)]
    screen.getAllDisplays = () => (hasTwo ? [own, second] : [own])
    screen.getPrimaryDisplay = () => own
    screen.getDisplayMatching = ({ x }) => (hasTwo && x >= second.bounds.x ? second : own)
    screen.emit(hasTwo ? 'display-added' : 'display-removed', {}, second)
  }, isPluggedIn)
  const wall = await opened
  wall?.on('pageerror', (error) => app.pageErrors.push(error.message))
  return wall
}
