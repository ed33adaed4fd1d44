import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { connect } from 'node:net'
import { scratchFolder } from '../../support/files'
import { expect } from './app'
import { ENGINES, type Engine } from './engines'
import { Hands } from './hands'
import { BRISKLY } from './pace'
import { BROWSER_SIZES, inSchool, OWN_ADDRESS, test as withRoom } from './room'
import { awkwardButtons } from './screen'

/** A web proxy that knows the room's name and no other, so a browser has a school's address and no internet. */
async function schoolNetwork() {
  const ends = []
  const keep = (end) => (ends.push(end), end.on('error', () => end.destroy()))
  const roomPortIn = ({ headers }) => /^own\.room\.test:(\d+)$/.exec(headers.host)?.[1]
  const proxy = createServer((asked, response) => {
    const [port, { method, headers }] = [roomPortIn(asked), asked]
    if (!port) return response.writeHead(403).end()
    const path = asked.url.replace(/^http:\/\/[^/]+/, '')
    const passOn = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))
    asked.pipe(keep(request({ host: OWN_ADDRESS, port, path, method, headers, agent: false }, passOn)))
  })
  proxy.on('connection', keep).listen(0, '127.0.0.1')
  proxy.on('connect', (asked, near) => {
    const port = roomPortIn(asked)
    if (!port) return near.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    near.write('HTTP/1.1 200 OK\r\n\r\n')
    near.pipe(keep(connect({ host: OWN_ADDRESS, port, noDelay: true }))).pipe(near)
  })
  await once(proxy, 'listening')
  return { port: proxy.address().port, close: () => (ends.forEach((end) => end.destroy()), proxy.close()) }
}

/** The middle of the first such thing with these words, once it is at rest and nothing covers it. */
function placeOf([selector, words]) {
  const isNamed = (one) => new RegExp(words).test((one.getAttribute('aria-label') ?? one.innerText).trim())
  const found = [...document.querySelectorAll(selector)].find((one) => !one.disabled && isNamed(one))
  if (!found || document.getAnimations().some(({ playState }) => playState === 'running')) return null
  const { left, top, width, height } = found.getBoundingClientRect()
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)]
  return found.contains(document.elementFromPoint(x, y)) ? { x, y } : null
}

/** A child's screen in Firefox or WebKit, with a real pointer and real keys. */
export class OtherScreen {
  private hands = new Hands({ page: this })

  constructor(
    private engine: Engine,
    private name: string,
  ) {}

  async evaluate(inPage, value?) {
    return JSON.parse(await this.engine.run(`JSON.stringify((${inPage})(${JSON.stringify(value)}) ?? null)`))
  }

  textOf = (selector) => this.evaluate((one) => document.querySelector(one)?.innerText ?? '', selector)
  see = (words, selector = 'body') => expect.poll(() => this.textOf(selector), BRISKLY).toMatch(words)

  async enter(url, code) {
    await this.engine.goto(inSchool(url))
    await this.resize(1024, 690)
    await this.see('Type the code on the board')
    await this.evaluate(() => {
      window.failures = []
      addEventListener('error', ({ message }) => window.failures.push(message))
    })
    expect(await this.evaluate(() => isSecureContext)).toBe(false)
    for (const digit of code) await this.press(digit)
    await this.see('Who is at this screen?')
  }

  async press(name: string | RegExp, selector = 'button') {
    const words = typeof name === 'string' ? `^${name}$` : name.source
    let place
    const find = async () => (place = await this.evaluate(placeOf, [selector, words]))
    await expect.poll(find, { ...BRISKLY, message: `${selector} "${name}"` }).not.toBeNull()
    await this.hands.pause()
    const actions = [
      { type: 'pointerMove', duration: 0, ...place },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]
    await this.engine.perform([{ type: 'pointer', id: 'mouse', actions }])
  }

  /** Types this, and presses Enter. */
  async type(text) {
    await this.hands.pause()
    const actions = [...`${text}\uE006`].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
    await this.engine.perform([{ type: 'key', id: 'keys', actions }])
  }

  async resize(width, height) {
    await this.engine.resize(width, height)
    await expect.poll(() => this.evaluate(() => [innerWidth, innerHeight]), BRISKLY).toEqual([width, height])
  }

  /** Upright and sideways, every button can be pressed, and nothing has gone wrong. */
  async expectToFit(name) {
    for (const [width, height] of BROWSER_SIZES.slice(0, 2)) {
      await this.resize(width, height)
      const faults = () => this.evaluate(awkwardButtons)
      await expect.poll(faults, { ...BRISKLY, message: `${name} at ${width}×${height}` }).toEqual([])
      if (process.env.TABLEBROOK_PICTURES) await this.photograph(`${name}-${width}`)
    }
    expect([await this.textOf('.notices'), ...(await this.evaluate(() => window.failures))]).toEqual([''])
  }

  async photograph(name) {
    const picture = await this.engine.screenshot()
    if (picture) writeFileSync(test.info().outputPath(`${this.name}-${name}.png`), picture, 'base64')
  }
}

export const test = withRoom.extend<{ screenIn: (engine: keyof typeof ENGINES) => Promise<OtherScreen> }>({
  screenIn: async ({ app }, use, info) => {
    const network = await schoolNetwork()
    const [screens, endings] = [[], [network.close]]
    const onEnd = (ending) => endings.unshift(ending)
    await use(async (name) => {
      const folder = scratchFolder()
      onEnd(folder.remove)
      screens.push(new OtherScreen(await ENGINES[name]({ folder, onEnd, proxyPort: network.port }), name))
      return screens.at(-1)
    })
    if (info.status !== info.expectedStatus) await Promise.allSettled(screens.map((one) => one.photograph('failure')))
    for (const ending of endings) await ending()
    // An open room would hold the app's window with its warning.
    if (app.page && !app.page.isClosed()) await app.call('room.close')
  },
})
