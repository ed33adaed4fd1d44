import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { noServicesIn } from '../../../scripts/no-services.js'
import { root, scratchFolder } from '../../support/files'
import { withoutBlankLine } from '../../support/output'
import { startDisplay } from './display'

const electronFolder = join(root, 'node_modules', 'electron')
export const electronProgram = join(electronFolder, 'dist', readFileSync(join(electronFolder, 'path.txt'), 'utf8'))
/** The tests read dates and numbers as the USA writes them. */
export const electronArguments = [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), '--lang=en-US', root]

export const SCREEN_SIZES = [
  [1024, 768],
  [1366, 768],
  [1920, 1080],
]

/** The real app on a data folder of its own. */
export class App {
  folder = scratchFolder()
  dataDir = this.folder.file('data')
  pageErrors: string[] = []
  /** Where the app finds printers and voices on Linux. Unless a test starts its own, it finds none. */
  services = noServicesIn(this.folder.path)
  /** Added to the environment of commands. */
  env: Record<string, string> = {}
  /** Commands then go through npm's script, with no display. */
  runsAsUsersDo = false
  electron: ElectronApplication
  page: Page
  private isRunning = false
  /** On Windows, Playwright's own child is a shell. */
  private pid: number

  async launch() {
    this.electron = await _electron.launch({
      executablePath: electronProgram,
      args: [...electronArguments, '--disable-gpu', '--data-dir', this.dataDir],
      cwd: this.folder.path,
      env: { ...process.env, ...this.services },
    })
    this.isRunning = true
    this.pid = await this.electron.evaluate(async () => process.pid)
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(20_000)
    this.page.on('pageerror', (error) => this.pageErrors.push(error.message))
    this.page.on('console', (message) => {
      if (message.type() === 'error' || message.text().includes('[intlify]')) this.pageErrors.push(message.text())
    })
    // Drawing animations with no graphics card would take most of a journey's time.
    await this.page.emulateMedia({ reducedMotion: 'reduce' })
    await this.page.locator('main').waitFor()
    await this.resize(1366, 768)
    return this.page
  }

  /** As a power cut would: the app gets no chance to save anything. */
  async kill() {
    const child = this.electron.process()
    const exited = once(child, 'exit')
    process.kill(this.pid, 'SIGKILL')
    await exited
    this.isRunning = false
  }

  async close() {
    if (this.isRunning) await this.electron.close()
    this.isRunning = false
  }

  async resize(width, height) {
    // Windows and macOS keep a window within the real screen, which may be smaller than the size under test.
    if (process.platform !== 'linux') return this.page.setViewportSize({ width, height })
    const window = await this.electron.browserWindow(this.page)
    await window.evaluate(
      async (shown, size) => {
        shown.setPosition(0, 0)
        shown.setContentSize(size[0], size[1])
      },
      [width, height],
    )
    await this.page.waitForFunction((size) => innerWidth === size[0] && innerHeight === size[1], [width, height])
  }

  /** Makes the next deal the same in every run. */
  async fixLuck(value) {
    await this.page.evaluate((fixed) => void (Math.random = () => fixed), value)
    await this.electron.evaluate(async (_electron, fixed) => void (Math.random = () => fixed), value)
  }

  /** Answers the system's save dialog, which no test can click. */
  async willSaveAs(name) {
    const path = this.folder.file(name)
    await this.electron.evaluate(async ({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
    return path
  }

  /** Sets a scene through the API that the page itself uses. */
  async call(route, input?) {
    const reply = await this.page.evaluate(([name, value]) => window.tablebrook.call(name, value), [route, input])
    if (!reply.ok) throw new Error(`${route}: ${JSON.stringify(reply.problem)}`)
    return reply.value
  }

  async reload(route = '/') {
    await this.page.evaluate((hash) => history.replaceState(null, '', `#${hash}`), route)
    await this.page.reload()
    await this.page.locator('main').waitFor()
  }

  /** Runs a command. Straight in Electron is quicker than the way that users take. */
  cli(...args) {
    const own = [...args, '--data-dir', this.dataDir]
    if (this.runsAsUsersDo) return this.npm('cli', ...own)
    const flags = electronArguments.filter((flag) => !flag.startsWith('--lang'))
    return this.run(electronProgram, ['--log-level=3', ...flags, ...own], { TABLEBROOK_NO_WINDOW: '1' })
  }

  /** As on a machine with no display. */
  npm(script, ...args) {
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '', INIT_CWD: this.folder.path }
    return this.run(process.execPath, [join(root, 'scripts', 'run.js'), script, ...args], env)
  }

  private run(program, args, env) {
    const result = spawnSync(program, args, {
      cwd: this.folder.path,
      env: { ...process.env, FORCE_COLOR: undefined, ...env, ...this.env },
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    })
    return { ...result, stdout: withoutBlankLine(result.stdout) }
  }

  button(name, options = {}) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string', ...options })
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: true })
  }

  /** Opens a tab of the class on the desk, and then one of its pages: `goTo('Plan', 'Deck')`. */
  async goTo(tab, page?) {
    const linkIn = (list, name) =>
      this.page.getByRole('navigation', { name: list }).getByRole('link', { name, exact: true })
    const tabLink = linkIn('Tabs of this class', tab)
    await tabLink.click()
    await expect(tabLink).toHaveClass(/here/)
    if (!page) return
    await linkIn('Pages of this tab', page).click()
    await expect(linkIn('Pages of this tab', page)).toHaveClass(/here/)
  }
}

export const test = base.extend<{ app: App }, { display: void }>({
  display: [
    async ({}, use) => {
      const stop = await startDisplay()
      await use()
      stop()
    },
    { scope: 'worker', auto: true },
  ],
  app: async ({}, use, info) => {
    const app = new App()
    await use(app)
    if (info.status !== info.expectedStatus)
      await app.page?.screenshot({ path: info.outputPath('failure.png') }).catch(() => undefined)
    await app.close()
    app.folder.remove()
    expect(app.pageErrors).toEqual([])
  },
})

export { expect }
