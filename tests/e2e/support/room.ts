import { join } from 'node:path'
import { _electron, type Page } from '@playwright/test'
import { parse } from 'csv-parse/sync'
import { scratchFolder } from '../../support/files'
import { electronArguments, electronProgram, expect, test as withApp, type App } from './app'
import { Hands } from './hands'
import { inFitLanguage } from './languages'
import { BRISKLY } from './pace'
import { makeClass } from './pairs-table'
import { awkwardButtons, expectAccessible } from './screen'

export const BROWSER_SIZES = [
  [768, 950],
  [1024, 690],
  [1366, 620],
]

/** A room takes the first free of four ports, so each worker has a loopback address to itself. Only Linux has more than one. */
export const OWN_ADDRESS =
  process.platform === 'linux' ? `127.1.${(process.pid >> 7) % 256}.${(process.pid % 128) + 1}` : '127.0.0.1'

/** Localhost is a secure context, and a school's address is not. */
export const inSchool = (url) => url.replace('//127.0.0.1:', '//room.test:').replace(OWN_ADDRESS, 'own.room.test')

/** Launches the app, makes a class, and opens its room. */
export async function openRoomFor(app: App, names: string[]) {
  await app.launch()
  const { classId, ids } = await makeClass(app, names)
  await app.call('room.open', { classId, host: OWN_ADDRESS })
  const { url, code } = (await app.call('room.status')).room
  return { classId, ids, url, code }
}

/** The answer to a question such as "7 × 8 =" or "7 × = 56". */
export function answerTo(question: string) {
  const [a, other] = question.match(/\d+/g).map(Number)
  if (question.includes('÷')) return a / other
  return /=\s*\d/.test(question) ? other / a : a * other
}

/** What each child gave, in order. */
export function logOf(app: App, read: (answer: string) => unknown = Number) {
  const rows = parse(app.cli('export-answers').stdout, { columns: true, bom: true })
  const log = {}
  for (const { given, answer } of rows) (log[given] ??= []).push(read(answer))
  return log
}

/** A child's browser, with storage of its own. */
export class Screen {
  hands = new Hands(this)

  constructor(
    public page: Page,
    private app?: App,
  ) {}

  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' })
  heading = (name) => this.page.getByRole('heading', { name })

  pressOn = (button) => this.hands.press(button)
  press = (name) => this.pressOn(this.button(name))

  async enter(url, code) {
    await this.page.goto(inSchool(url))
    if (this.hands.device === 'touch') await this.hands.type(code)
    else await this.page.getByLabel('Type the code on the board').pressSequentially(code)
    await this.heading('Who is at this screen?').waitFor()
  }

  async sitDown(...names) {
    for (const name of names) await this.press(name)
    await this.press(/^That’s (me|us)$/)
  }

  /** The question on the screen, worked out. */
  async read() {
    return answerTo(
      await this.page.getByRole('region', { name: 'Question', exact: true }).locator('.question').innerText(),
    )
  }

  async type(number) {
    const box = await this.page.getByRole('status', { name: 'Your answer' }).elementHandle()
    if (this.hands.device === 'touch') {
      await this.hands.type(String(number))
      await this.press('OK')
    } else {
      await this.page.keyboard.type(String(number))
      await this.hands.key('Enter')
    }
    const isWaiting = () => box.evaluate((one) => one.isConnected && one.textContent !== '')
    return { saved: () => expect.poll(isWaiting, BRISKLY).toBe(false) }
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
  expectToFit = (name) => inFitLanguage(this.app, this.page, () => this.checkEachSize(name))

  private async checkEachSize(name) {
    for (const [width, height] of BROWSER_SIZES) {
      await this.page.setViewportSize({ width, height })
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
        `--host-resolver-rules=MAP room.test 127.0.0.1, MAP own.room.test ${OWN_ADDRESS}, MAP * ~NOTFOUND`,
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
      return new Screen(page, app)
    })
    // An open room would hold the app's window with its warning.
    if (app.page && !app.page.isClosed()) await app.call('room.close')
    await browser.close()
    folder.remove()
    expect(errors).toEqual([])
  },
})
