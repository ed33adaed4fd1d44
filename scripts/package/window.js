import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 90_000

/**
 * Opens a program's window, waits until its page shows some text, runs a script there, and closes it. Playwright cannot
 * drive a program whose fuses are set, so this speaks Chromium's debugging protocol over a pipe, which needs no network.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnOptions} options
 * @param {{ text: string, script: string }} visit
 */
export async function visitWindow([program = '', ...args], options, { text, script }) {
  const child = spawn(program, [...args, '--remote-debugging-pipe'], {
    ...options,
    stdio: ['ignore', 'inherit', 'inherit', 'pipe', 'pipe'],
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
  })
  const exited = once(child, 'exit')
  const ask = conversationWith(child)

  /** @param {string} expression */
  async function evaluate(expression) {
    const { targetInfos = [] } = await ask('Target.getTargets')
    const page = targetInfos.find((/** @type {{ type: string }} */ { type }) => type === 'page')
    if (!page) return ''
    const { sessionId } = await ask('Target.attachToTarget', { targetId: page.targetId, flatten: true })
    const { result } = await ask('Runtime.evaluate', { expression, awaitPromise: true }, sessionId)
    return String(result?.value)
  }

  let shown = ''
  while (!shown.includes(text)) {
    await sleep(250)
    const next = await Promise.race([evaluate('document.body?.innerText'), exited])
    if (typeof next !== 'string') throw new Error(`The window never showed "${text}". It showed: ${shown}`)
    shown = next
  }
  await Promise.race([evaluate(script), exited])
  void ask('Browser.close')
  await exited
}

/**
 * Each message is JSON, ended by a zero byte.
 * @param {import('node:child_process').ChildProcess} child
 */
function conversationWith(child) {
  const toBrowser = /** @type {import('node:stream').Writable} */ (child.stdio[3])
  const fromBrowser = /** @type {import('node:stream').Readable} */ (child.stdio[4])
  /** @type {((json: string) => void)[]} */
  const waiting = []
  let unread = ''
  // The pipes break as the program ends, which its exit already tells.
  for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => undefined)
  fromBrowser.setEncoding('utf8').on('data', (chunk) => {
    const messages = (unread + chunk).split('\0')
    unread = messages.pop() ?? ''
    for (const message of messages) waiting[JSON.parse(message).id]?.(message)
  })

  /**
   * @param {string} method
   * @param {object} [params]
   * @param {string} [sessionId]
   */
  return async (method, params, sessionId) => {
    toBrowser.write(`${JSON.stringify({ id: waiting.length, method, params, sessionId })}\0`)
    return JSON.parse(await new Promise((resolve) => waiting.push(resolve))).result ?? {}
  }
}
