import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { _electron, type Page } from '@playwright/test'
import { scratchFolder } from '../../support/files'
import { electronArguments, electronProgram, expect, test as withApp } from './app'
import { awkwardButtons, expectAccessible } from './screen'

export const BROWSER_SIZES = [
  [768, 950],
  [1024, 690],
  [1366, 620],
]

/** Localhost is a secure context, and a school's address is not. */
export const inSchool = (url) => url.replace('127.0.0.1', 'room.test')

/** A child's browser, with storage of its own. */
export class Screen {
  constructor(public page: Page) {}

  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' })
  heading = (name) => this.page.getByRole('heading', { name })

  /** A second press within a moment is taken for a slip of the hand. */
  async pressOn(button) {
    await button.waitFor()
    await this.page.waitForTimeout(450)
    await button.click()
  }

  press = (name) => this.pressOn(this.button(name))

  async enter(url, code) {
    await this.page.goto(inSchool(url))
    await this.page.getByLabel('Type the code on the board').pressSequentially(code)
    await this.heading('Who is at this screen?').waitFor()
  }

  async sitDown(...names) {
    for (const name of names) await this.press(name)
    await this.press(/^That’s (me|us)$/)
  }

  /** The question on the screen, worked out. */
  async read() {
    const text = await this.page.getByRole('region', { name: 'Question', exact: true }).locator('.question').innerText()
    const [a, other] = text.match(/\d+/g).map(Number)
    return /=\s*\d/.test(text) ? other / a : a * other
  }

  async type(number) {
    const box = await this.page.getByRole('status', { name: 'Your answer' }).elementHandle()
    await this.page.waitForTimeout(450)
    await this.page.keyboard.type(String(number))
    await this.page.keyboard.press('Enter')
    return {
      saved: () => expect.poll(() => box.evaluate((one) => one.isConnected && one.textContent !== '')).toBe(false),
    }
  }

  async answer() {
    const number = await this.read()
    await (await this.type(number)).saved()
    return number
  }

  async warmUp() {
    const number = this.page.getByRole('region', { name: 'Warm-up' }).locator('.number')
    await number.waitFor()
    while (await number.isVisible()) await (await this.type(await number.innerText())).saved()
  }

  /** At each size every button can be pressed and no sheet is cut off. */
  async expectToFit(name) {
    for (const [width, height] of BROWSER_SIZES) {
      await this.page.setViewportSize({ width, height })
      await this.page.screenshot({ path: withApp.info().outputPath(`${name}-${width}.png`) })
      const cutOff = await this.page.locator('.panel').evaluateAll((panels) =>
        panels
          .filter((panel) => {
            const { left, top, right, bottom } = panel.getBoundingClientRect()
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
          })
          .map(({ className }) => className),
      )
      expect
        .soft([...cutOff, ...(await this.page.evaluate(awkwardButtons))], `${name} at ${width}×${height}`)
        .toEqual([])
    }
    await expectAccessible(this)
  }
}

/** A link to the room that can go dead with no word to either end, as Wi-Fi does. */
export async function weakLinkTo(url) {
  const ends = []
  const dropAll = () => ends.splice(0).forEach((end) => end.destroy())
  const link = {
    url: '',
    losing: 'nothing',
    mend: () => (dropAll(), (link.losing = 'nothing')),
    close: () => (dropAll(), proxy.close()),
  }
  function pass(from, to, isLost) {
    ends.push(from)
    from.on('data', (bytes) => isLost() || to.write(bytes))
    from.on('error', () => undefined).on('close', () => link.losing === 'nothing' && to.end())
  }
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1')
    pass(near, far, () => link.losing === 'everything')
    pass(far, near, () => link.losing !== 'nothing')
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  link.url = `http://127.0.0.1:${proxy.address().port}`
  return link
}

export const test = withApp.extend<{ newScreen: () => Promise<Screen> }>({
  newScreen: async ({ app }, use) => {
    const folder = scratchFolder()
    const browser = await _electron.launch({
      executablePath: electronProgram,
      args: [
        ...electronArguments.slice(0, -1),
        join(import.meta.dirname, 'browser-main.js'),
        '--disable-gpu',
        '--no-proxy-server',
        '--host-resolver-rules=MAP room.test 127.0.0.1, MAP * ~NOTFOUND',
        `--user-data-dir=${folder.path}`,
      ],
    })
    const errors = []
    await use(async () => {
      const opened = browser.waitForEvent('window')
      await browser.evaluate(async (electron, partition) => {
        await electron.app.whenReady()
        await new electron.BrowserWindow({ webPreferences: { partition, backgroundThrottling: false } }).loadURL(
          'about:blank',
        )
      }, `screen-${browser.windows().length}`)
      const page = await opened
      page.setDefaultTimeout(20_000)
      page.on('pageerror', (error) => errors.push(error.message))
      page.on(
        'console',
        (message) => /intlify|Content Security Policy directive/.test(message.text()) && errors.push(message.text()),
      )
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await page.setViewportSize({ width: 1366, height: 620 })
      return new Screen(page)
    })
    // An open room would hold the app's window with its warning.
    if (app.page && !app.page.isClosed()) await app.call('room.close')
    await browser.close()
    folder.remove()
    expect(errors).toEqual([])
  },
})
