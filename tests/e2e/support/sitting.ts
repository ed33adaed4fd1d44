import { expect, type App } from './app'
import { Hands } from './hands'
import { BRISKLY } from './pace'

/** One child at the PC, on a clock that the test moves, so that minutes take no time. */
export class Sitting {
  hands: Hands

  constructor(private app: App) {
    this.hands = new Hands(app, 'keyboard')
  }

  get question() {
    return this.app.page.getByRole('region', { name: 'Question', exact: true })
  }

  async holdClock() {
    await this.app.page.clock.install()
    await this.app.page.clock.pauseAt(Date.now() + 60_000)
  }

  wait = (ms) => this.app.page.clock.runFor(ms)

  /** Moves the main process's calendar on. */
  async skipDays(days) {
    await this.app.electron.evaluate(async (_electron, ms) => {
      const { now } = Date
      Date.now = () => now() + ms
    }, days * 86_400_000)
  }

  async press(name) {
    await this.app.button(name).waitFor()
    await this.wait(500)
    await this.hands.press(this.app.button(name))
    // Calls are answered in order, so any step that the press sent is on the screen after this one.
    await this.app.call('comfort.list')
  }

  /** Thinks, types and presses Enter, then waits for the box to be emptied or taken away. */
  async type(answer, thinkingMs = 1000) {
    const box = await this.app.page.getByRole('status', { name: 'Your answer' }).elementHandle()
    await this.wait(thinkingMs)
    await this.app.page.keyboard.type(String(answer))
    await this.hands.key('Enter')
    await expect.poll(() => box.evaluate((one) => one.isConnected && one.textContent !== ''), BRISKLY).toBe(false)
  }

  /** The question on the screen, worked out. */
  async read() {
    const text = await this.question.locator('.question').innerText()
    const [a, other] = text.match(/\d+/g).map(Number)
    if (text.includes('÷'))
      return { fact: `${a} ÷ ${other}`, isReverse: false, isDivision: true, product: a, answer: a / other }
    const isReverse = /=\s*\d/.test(text)
    const b = isReverse ? other / a : other
    return { fact: [a, b].sort((x, y) => x - y).join(' × '), isReverse, product: a * b, answer: isReverse ? b : a * b }
  }

  async warmUp(thinkingMs) {
    const number = this.app.page.getByRole('region', { name: 'Warm-up' }).locator('.number')
    await number.waitFor()
    while (await number.isVisible()) await this.type(await number.innerText(), thinkingMs)
  }

  /** Practises to the end of the sitting, and gives the questions asked. */
  async practise(thinkingMs, misses?, beforeAnswering?) {
    const asked = []
    while (
      await this.question
        .or(this.app.button(/^(Next child|Call the next)$/))
        .waitFor()
        .then(() => this.question.isVisible())
    ) {
      const question = await this.read()
      const isMissed = misses?.(question) ?? false
      // The focus stays in the box after a right answer, so the next question must be read out.
      if (asked.at(-1)?.isMissed === false)
        await expect(this.question.locator('[aria-live]')).toContainText(/(What is|times what)/)
      asked.push({ ...question, isMissed })
      await beforeAnswering?.(question)
      await this.type(question.answer + Number(isMissed), thinkingMs)
      if (!isMissed) continue
      const result = question.isDivision ? question.answer : question.product
      await expect(this.app.page.getByText(`is ${result}. Now you type it.`)).toBeVisible()
      await this.type(result)
    }
    return asked
  }
}
