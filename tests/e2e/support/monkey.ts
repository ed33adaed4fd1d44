import { pick, seededRandom } from '../../../src/core/random'
import { expect, type App } from './app'
import { Hands } from './hands'

const KEYS = [
  ...'0123456789x+-qpzm',
  'Enter',
  'Enter',
  'Enter',
  'Space',
  'Escape',
  'Backspace',
  'Tab',
  'ArrowLeft',
  'ArrowDown',
]
const BROWSER_KEYS = ['F5', 'F12', 'Control+r', 'Control+Shift+i', 'Control+p', 'Alt+ArrowLeft']

/** In the order in which someone who wants to leave would try them. */
const WAYS_OUT = [/^(Home|Done|Stop for now|Save and finish later)$/, /^(Close|Cancel|Back|Carry on)$/, /^Pause$/, /./]

/** What can be pressed now, and anything that a child must never see. */
function look() {
  const controls = [...document.querySelectorAll('button:enabled, a, input, select, summary')].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect()
    const [x, y] = [left + width / 2, top + height / 2]
    const name = (control.ariaLabel ?? control.textContent).trim()
    return control.contains(document.elementFromPoint(x, y)) && !control.matches('select') ? { x, y, name } : []
  })
  const forbidden = [...document.querySelectorAll('.desk > nav, .notice.failure')].map(({ textContent }) => textContent)
  return { controls, forbidden, path: location.hash.slice(1), hasDialog: !!document.querySelector('[role=dialog]') }
}

/** A child who presses everything. */
export class Monkey {
  pressed = new Set()
  private random
  private hands: Hands

  constructor(
    private app: App,
    seed,
  ) {
    this.random = seededRandom(seed)
    this.hands = new Hands(app)
  }

  /** Comes back to `path` whenever a press has led away from it for a while. */
  async romp(path, presses) {
    const [, activity] = path.split('/')
    let away = Infinity
    for (let press = 0; press < presses; press += 1) {
      if (away > 3) await this.app.page.evaluate((hash) => void (location.hash = hash), path)
      const screen = await this.screen()
      away = screen.path.startsWith(`/${activity}`) || away > 3 ? 0 : away + 1
      if (this.random() < 0.3) await this.hands.key(pick(this.random() < 0.1 ? BROWSER_KEYS : KEYS, this.random))
      else await this.click(pick(screen.controls, this.random))
    }
  }

  /** Fails at a dead end. */
  async findTheWayHome() {
    const trail = []
    for (let screen = await this.screen(); screen.path !== '/' || screen.hasDialog; screen = await this.screen()) {
      const ways = WAYS_OUT.map((way) => screen.controls.filter(({ name }) => way.test(name)))
      const way = pick(
        ways.find(({ length }) => length > 0),
        this.random,
      )
      trail.push(way.name)
      expect(trail.length, `No way home from ${screen.path}: ${trail}`).toBeLessThan(40)
      await this.click(way)
    }
  }

  private async screen() {
    let screen
    const hasControls = async () => (screen = await this.app.page.evaluate(look)).controls.length > 0
    await expect.poll(hasControls, { intervals: [20], message: 'There is nothing to press' }).toBe(true)
    expect(screen.forbidden, `after ${[...this.pressed].slice(-5)}`).toEqual([])
    return screen
  }

  private async click({ x, y, name }) {
    this.pressed.add(name)
    // One in ten is as quick as a double tap.
    if (this.random() < 0.9) await this.hands.pause()
    await this.app.page.mouse.click(x, y)
  }
}
