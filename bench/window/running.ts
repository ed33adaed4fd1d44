/// <reference lib="dom" />
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { noServicesIn } from '../../scripts/no-services.js'
import type { Input, Output, RouteName } from '../../src/api/routes'
import { itemAt, sumOf } from '../../src/core/lists'
import { salvage } from '../../src/main/server/salvage'

/** This file runs as a bundle in out/programs/NAME. */
const root = join(import.meta.dirname, '..', '..', '..')

/** The debugger joins only after this long, so that it does not slow the launch. */
const UNDISTURBED_MS = 2500
const TICKS_A_SECOND = 100

export interface Running {
  page: Page
  /** From starting the process to the first frame with something in it. The app draws nothing before its first screen. */
  launchMs: number
  /** Of all its processes. These two need Linux. */
  memoryMb: () => number
  processorMs: () => number
  stop: () => Promise<void>
}

export function startApp(dataDir: string, electron = process.execPath): Promise<Running> {
  return start(electron, [root, '--data-dir', dataDir])
}

/** The app with a second window, which is a caller of its own. Whatever the app saves goes into `folder`. */
export async function startWithSecondScreen(dataDir: string, folder: string): Promise<Running & { screen: Page }> {
  const script = join(root, 'bench', 'window', 'second-screen.cjs')
  const args = ['--require', script, root, '--data-dir', dataDir]
  const app = await start(process.execPath, args, { TABLEBROOK_BENCH_FOLDER: folder })
  const context = app.page.context()
  const screen = context.pages().find(isSecond) ?? (await context.waitForEvent('page'))
  await screen.locator('.home').waitFor({ state: 'attached' })
  return { ...app, screen }
}

const isSecond = (page: Page) => page.url().includes('?second')

export function startBlank(folder: string, electron = process.execPath): Promise<Running> {
  return start(electron, [join(root, 'bench', 'window', 'blank-app.cjs'), folder])
}

async function start(electron: string, args: string[], env = {}): Promise<Running> {
  const flags = ['--remote-debugging-port=0', '--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const startMs = performance.timeOrigin + performance.now()
  const child = spawn(electron, [...flags, ...args], {
    env: {
      ...process.env,
      ...noServicesIn(tmpdir()),
      ...env,
      TABLEBROOK_LANGUAGE: 'en-GB',
      ELECTRON_RUN_AS_NODE: undefined,
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const address = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => String(text).replace(/ws:\/\/\S+/, (found) => (resolve(found), '')))
    child.once('exit', (code) => reject(new Error(`Electron stopped at once, with code ${code}`)))
  })
  await sleep(UNDISTURBED_MS)
  const browser = await chromium.connectOverCDP(address)
  const page = itemAt(
    browser
      .contexts()
      .flatMap((context) => context.pages())
      .filter((one) => !isSecond(one)),
    0,
  )
  const errors: Error[] = []
  page.on('pageerror', (error) => errors.push(error))
  const paintedMs = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint')
    return paint && performance.timeOrigin + paint.startTime
  })

  const total = (file: string, valueIn: (text: string) => number) =>
    sumOf(familyOf(child.pid ?? 0), (pid) => valueIn(readFileSync(`/proc/${pid}/${file}`, 'utf8')))
  const pssMb = (part: string) =>
    total('smaps_rollup', (text) => Number(new RegExp(`^Pss_${part}:\\s+(\\d+)`, 'm').exec(text)?.[1] ?? 0) / 1024)
  let mostOfFilesMb = 0
  // A system may take unused pages of the program's files back at any time, so these count at their highest.
  function memoryMb() {
    mostOfFilesMb = Math.max(mostOfFilesMb, pssMb('File'))
    return pssMb('Anon') + pssMb('Shmem') + mostOfFilesMb
  }
  if (process.platform === 'linux') memoryMb()

  return {
    page,
    launchMs: Number(await paintedMs.jsonValue()) - startMs,
    memoryMb,
    processorMs: () => total('stat', (text) => (sumOf(fieldsOf(text).slice(11, 13), Number) * 1000) / TICKS_A_SECOND),
    async stop() {
      const exited = once(child, 'exit')
      child.kill()
      await exited
      if (errors.length > 0) throw new Error('The page failed while it was being measured', { cause: errors[0] })
    },
  }
}

/** Those of /proc/PID/stat after the name, which may hold spaces. */
function fieldsOf(stat: string): string[] {
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ')
}

function familyOf(pid: number): number[] {
  // A thread may end between the listing and the reading.
  const childrenOf = (task: string) => salvage(() => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8')) ?? ''
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    childrenOf(task).split(' ').filter(Boolean).map(Number),
  )
  return [pid, ...children.flatMap(familyOf)]
}

export async function call<Name extends RouteName>(page: Page, route: Name, input: Input<Name>): Promise<Output<Name>> {
  const reply = await page.evaluate<{ ok: boolean; value: Output<Name> }>(
    `tablebrook.call(${JSON.stringify(route)}, ${JSON.stringify(input)})`,
  )
  if (!reply.ok) throw new Error(`${route} failed: ${JSON.stringify(reply)}`)
  return reply.value
}
