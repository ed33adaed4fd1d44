// Playwright drives only its own builds of Firefox and WebKit. These speak WebDriver to the system's.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createServer } from 'node:net'
import WebSocket from 'ws'
import { isOnPath } from '../../../scripts/shell.js'
import { expect } from './app'
import { newDisplay } from './display'
import { skipUnless } from './needs'

export interface Engine {
  goto(url: string): Promise<unknown>
  /** Gives the value of an expression, which must be a string. */
  run(expression: string): Promise<string>
  /** Takes WebDriver's input sources. */
  perform(actions: object[]): Promise<unknown>
  resize(width: number, height: number): Promise<unknown>
  /** A PNG, in base 64, or '' if none can be taken. */
  screenshot(): Promise<string>
}

/** Starts a program with a home of its own, in a process group that `onEnd` ends. */
function start([program, ...args]: string[], { folder, onEnd }, env = {}) {
  const child = spawn(program, args, {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, HOME: folder.path, NO_AT_BRIDGE: '1', ...env },
  })
  let said = ''
  child.stderr.on('data', (text) => (said += text))
  const exited = once(child, 'exit')
  onEnd(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
    await exited
  })
  return () => said
}

const STARTING = { timeout: 60_000, intervals: [100] }

async function firefox(setting): Promise<Engine> {
  const program = ['firefox-esr', 'firefox'].find(isOnPath)
  skipUnless(process.platform === 'linux' && program, 'Firefox on Linux')
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': setting.proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': setting.proxyPort,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'ui.prefersReducedMotion': 1,
  }
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
  setting.folder.write('user.js', lines.join('\n'))
  const said = start([program, '--headless', '--profile', setting.folder.path, '--remote-debugging-port', '0'], setting)
  await expect.poll(said, STARTING).toMatch(/ws:\S+\n/)

  const socket = new WebSocket(`${/ws:\S+/.exec(said())[0]}/session`)
  await once(socket, 'open')
  socket.on('message', (text) => socket.emit(`reply ${JSON.parse(text).id}`, JSON.parse(text)))
  setting.onEnd(() => socket.terminate())
  let commands = 0
  async function send(method, params) {
    const id = (commands += 1)
    socket.send(JSON.stringify({ id, method, params }))
    const [{ result, error, message }] = await once(socket, `reply ${id}`)
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`)
    return result
  }
  await send('session.new', { capabilities: {} })
  const { context } = await send('browsingContext.create', { type: 'tab' })
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    run: async (expression) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: true })).result.value,
    perform: (actions) => send('input.performActions', { context, actions }),
    resize: (width, height) => send('browsingContext.setViewport', { context, viewport: { width, height } }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
  }
}

async function webKit(setting): Promise<Engine> {
  skipUnless(process.platform === 'linux' && isOnPath('WebKitWebDriver'), 'WebKitWebDriver on Linux')
  const spare = createServer().listen(0, '127.0.0.1')
  await once(spare, 'listening')
  const { port } = spare.address()
  await once(spare.close(), 'close')
  mkdirSync(setting.folder.file('gtk-3.0'))
  setting.folder.write('gtk-3.0/settings.ini', '[Settings]\ngtk-enable-animations=0\n')
  const display = await newDisplay()
  setting.onEnd(display.stop)
  // The virtual display has no graphics card.
  const env = { DISPLAY: display.name, WEBKIT_DISABLE_COMPOSITING_MODE: '1', XDG_CONFIG_HOME: setting.folder.path }
  start(['WebKitWebDriver', `--port=${port}`], setting, env)

  let base = `http://127.0.0.1:${port}`
  async function send(path, body?) {
    const response = await fetch(base + path, body && { method: 'POST', body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }
  await expect(() => send('/status')).toPass(STARTING)
  const proxy = { proxyType: 'manual', httpProxy: `127.0.0.1:${setting.proxyPort}` }
  base += `/session/${(await send('/session', { capabilities: { alwaysMatch: { proxy } } })).sessionId}`

  const run = (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] })
  return {
    goto: (url) => send('/url', { url }),
    run,
    perform: (actions) => send('/actions', { actions }),
    async resize(width, height) {
      const [outer, inner] = [await send('/window/rect'), await run('[innerWidth, innerHeight]')]
      await send('/window/rect', { width: width + outer.width - inner[0], height: height + outer.height - inner[1] })
    },
    // The driver's own screenshot sometimes stops it for good, so ImageMagick reads the display, where it is installed.
    async screenshot() {
      const size = await run(
        'new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50, `${outerWidth}x${outerHeight}`)))',
      )
      const args = [
        '-display',
        display.name,
        '-silent',
        '-window',
        'root',
        '-crop',
        `${size}+0+0`,
        '-quality',
        '10',
        'png:-',
      ]
      return spawnSync('import', args, { encoding: 'base64', maxBuffer: 2 ** 24 }).stdout ?? ''
    },
  }
}

export const ENGINES = { Firefox: firefox, WebKit: webKit }
