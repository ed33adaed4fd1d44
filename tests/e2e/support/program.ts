import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { root } from '../../support/files'
import { electronArguments, electronProgram, expect, type App } from './app'

/** The packaged program if one is named, or else the checkout's build. */
export const [program, ...flags] = process.env.TABLEBROOK_PROGRAM
  ? [process.env.TABLEBROOK_PROGRAM, ...electronArguments.filter((argument) => argument !== root)]
  : [electronProgram, ...electronArguments]

/**
 * Opens the program as a school would, with nothing stood in for. Its fuses shut Playwright's usual way in, so `app` gets
 * only a page. Gives a function that closes it, and gives the web addresses that Chromium was asked for meanwhile.
 */
export async function openProgram(app: App) {
  const netLog = app.folder.file('net-log.json')
  const child = spawn(
    program,
    [...flags, '--disable-gpu', '--remote-debugging-port=0', `--log-net-log=${netLog}`, '--data-dir', app.dataDir],
    { stdio: ['ignore', 'ignore', 'pipe'], env: { ...process.env, ...app.services } },
  )
  let said = ''
  child.stderr.on('data', (text) => (said += text))
  await expect.poll(() => said).toMatch(/ws:\S+\n/)
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0])
  const [context] = browser.contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  page.setDefaultTimeout(20_000)
  page.on('pageerror', (error) => app.pageErrors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && app.pageErrors.push(message.text()))
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.locator('main').waitFor()
  app.page = page

  return async () => {
    const exited = child.exitCode === null && child.signalCode === null && once(child, 'exit')
    child.kill()
    await exited
    return readFileSync(netLog, 'utf8').match(/"(url|host)":"(?!tablebrook:|data:)[^"]+"/g) ?? []
  }
}

export function runProgram(app: App, ...args) {
  return spawnSync(program, [...flags, ...args, '--data-dir', app.dataDir], {
    env: { ...process.env, ...app.env },
    encoding: 'utf8',
  })
}
