import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { electronProgram, expect, test as withApp } from './app'
import { skipUnless } from './needs'
import { Screen } from './room'

/** From a range that is kept for examples. */
const [TEACHERS_PC, TABLET] = ['192.0.2.1', '192.0.2.2']

const env = () => ({ ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` })
const NEW_NETWORK = ['unshare', '--net', '--map-root-user']
const DROP_ALL = ['input', 'output'].map(
  (hook) => `add chain inet cut ${hook} { type filter hook ${hook} priority 0; policy drop; }`,
)

/** Gives the first line of a stream that fits. */
async function lineIn(stream, pattern) {
  let said = ''
  stream.on('data', (text) => (said += text))
  await expect.poll(() => said, { timeout: 60_000, intervals: [20] }).toMatch(pattern)
  return pattern.exec(said)[0].trim()
}

/** Two network namespaces, joined by a veth pair and by nothing else. They end with the processes in them. */
class TwoHosts {
  private children: ChildProcess[] = []
  private pc: string[]
  private tablet: string[]

  private start([program, ...args]: string[], more = {}) {
    this.children.unshift(spawn(program, args, { env: { ...env(), ...more } }))
    return this.children[0]
  }

  private run(host, script) {
    const [program, ...args] = [...host, 'sh', '-ec', script]
    const { status, stderr } = spawnSync(program, args, { env: env(), encoding: 'utf8' })
    expect(status, stderr).toBe(0)
  }

  private async hold(command) {
    const holder = this.start([...command, 'sh', '-c', 'echo ready; exec cat'])
    await lineIn(holder.stdout, /ready/)
    return {
      pid: holder.pid,
      enter: ['nsenter', `--target=${holder.pid}`, '--user', '--net', '--preserve-credentials'],
    }
  }

  async wire() {
    const pc = await this.hold(NEW_NETWORK)
    const tablet = await this.hold([...pc.enter, 'unshare', '--net'])
    ;[this.pc, this.tablet] = [pc.enter, tablet.enter]
    const bringUp = (address) => `ip address add ${address}/24 dev wifi; ip link set wifi up; ip link set lo up`
    this.run(this.pc, `ip link add wifi type veth peer name wifi netns ${tablet.pid}; ${bringUp(TEACHERS_PC)}`)
    this.run(this.tablet, bringUp(TABLET))
  }

  /** Runs the `room` command on the teacher's PC, and gives what it prints. */
  async openRoom(command: string[]) {
    const host = this.start([...this.pc, ...command, '--host', TEACHERS_PC], { DISPLAY: '' })
    host.stderr.resume()
    return JSON.parse(await lineIn(host.stdout, /\{.*\n/))
  }

  /** A browser on the tablet. The test reaches its debugging port through a pipe, since there is no route to it. */
  async openScreen(profile: string) {
    const flags = ['--no-sandbox', '--disable-gpu', '--no-proxy-server', '--remote-debugging-port=0', '--blank']
    const main = join(import.meta.dirname, 'browser-main.js')
    const browser = this.start([...this.tablet, electronProgram, main, ...flags, `--user-data-dir=${profile}`])
    const address = new URL(await lineIn(browser.stderr, /ws:\S+\n/))
    const pipe = `process.stdin.pipe(net.connect(${address.port}, '127.0.0.1').setNoDelay()).pipe(process.stdout)`
    const relay = createServer((near) => {
      const { stdin, stdout } = this.start([...this.tablet, process.execPath, '-e', pipe])
      for (const end of [near.setNoDelay(), stdin]) end.on('error', () => undefined)
      near.pipe(stdin)
      stdout.pipe(near)
      relay.close()
    }).listen(0, '127.0.0.1')
    await once(relay, 'listening')
    address.port = String(relay.address().port)
    const [context] = (await chromium.connectOverCDP(address.href)).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    page.setDefaultTimeout(20_000)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await page.setViewportSize({ width: 1024, height: 690 })
    return new Screen(page)
  }

  /** Packets vanish at the teacher's PC, with no word to either end. */
  drop(what: 'replies' | 'everything') {
    this.run(this.pc, `nft 'add table inet cut; ${DROP_ALL.slice(what === 'replies' ? 1 : 0).join('; ')}'`)
  }

  mend = () => this.run(this.pc, 'nft delete table inet cut')

  async end() {
    for (const child of this.children) if (child.kill('SIGKILL')) await once(child, 'exit')
  }
}

export const test = withApp.extend<{ hosts: TwoHosts }>({
  // It names `app` so that it ends before that folder is removed.
  hosts: async ({ app }, use) => {
    void app
    const trial = 'ip link add one type veth peer name other && nft add table inet trial'
    const { status } = spawnSync(NEW_NETWORK[0], [...NEW_NETWORK.slice(1), 'sh', '-c', trial], { env: env() })
    skipUnless(status === 0, 'Linux network namespaces, with iproute2 and nftables')
    const hosts = new TwoHosts()
    await hosts.wire()
    await use(hosts)
    await hosts.end()
  },
})
