import { expect, type App } from './app'
import { Sitting } from './sitting'

/** The station as the children meet it. Call `holdClock` before it is opened, so that a turn's minutes take no time. */
export class Station {
  child: Sitting

  constructor(private app: App) {
    this.child = new Sitting(app)
  }

  holdClock = () => this.child.holdClock()
  press = (name) => this.child.press(name)

  /** The station counts no seconds while it saves. Calls are answered in order, so this first lets any save finish. */
  async wait(seconds) {
    await this.app.call('comfort.list')
    await this.child.wait(seconds * 1000)
  }

  /** The names on the call, as a locator for `toHaveText`. */
  get names() {
    return this.app.page.locator('.call li h2')
  }

  async called() {
    await this.names.first().waitFor()
    return this.names.allInnerTexts()
  }

  come = () => this.press(/^(I’m|We’re) here!$/)

  /**
   * The called child comes and practises until the turn ends, and the next is called. Gives their name, and each
   * question with `fact` (as `3 × 7`), `answer` and `isMissed`. A missed one was answered with `answer + 1`.
   */
  async takeTurn({ thinkingMs = 30_000, misses = undefined } = {}) {
    const [name] = await this.called()
    await this.startPractice()
    const asked = await this.child.practise(thinkingMs, misses)
    await this.press('Call the next')
    await this.called()
    return { name, asked }
  }

  /** Comes, and does the warm-up if there is one. */
  async startPractice() {
    await this.come()
    const warmUp = this.app.page.getByRole('region', { name: 'Warm-up' })
    await warmUp.or(this.child.question).waitFor()
    if (await warmUp.isVisible()) await this.child.warmUp(1000)
    await expect(this.child.question).toBeVisible()
  }

  stop = () => this.press('Teacher: stop the station')
}
