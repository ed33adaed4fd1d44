import { cpSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { median } from '../../src/core/lists'
import type { Player } from '../../src/core/games/players'
import type { School } from '../school'
import { call, startApp, startBlank, type Running } from './running'

const MOVES = 2000
const READINGS = 4
const SAMPLES = 11
const SETTLING_MS = 10_000
const IDLE_MS = 20_000

/** Four computer players, so that the real screen plays by itself. Gives the game's id. */
async function openGame(page: Page, classId: string): Promise<string> {
  const players = Array.from({ length: 4 }, (): Player => ({ kind: 'computer', level: 'steady' }))
  await page.evaluate(() => void (location.hash = '/'))
  await page.locator('.home').waitFor()
  const { gameId } = await call(page, 'games.deal', {
    classId,
    activity: 'pairs',
    players,
    choices: { length: 'full' },
  })
  await page.evaluate((id) => void (location.hash = `/pairs/${id}`), gameId)
  return gameId
}

/** PSS shares a file's pages out among all who use it. This benchmark runs on Electron too, so the two sides use a copy. */
function copyElectron(folder: string): string {
  cpSync(dirname(process.execPath), folder, { recursive: true })
  return join(folder, basename(process.execPath))
}

export async function compareGame({ store, classId }: School, blankDir: string): Promise<string[]> {
  const electron = copyElectron(join(blankDir, 'electron'))
  const blank = await startBlank(blankDir, electron)
  const [blankMb, blankIdle] = [await settledMemoryOf(blank), await idleShareOf(blank)]
  await blank.stop()

  const app = await startApp(store.dataDir, electron)
  // The earlier parts have added answers, and their backup is work that the app is meant to do.
  await call(app.page, 'backups.catchUp', undefined)
  await sleep(2 * SETTLING_MS)
  const homeIdle = await idleShareOf(app)

  let played = 0
  let gameId = await openGame(app.page, classId)
  const readings = [await settledMemoryOf(app)]
  await hurryComputers(app.page, true)
  while (readings.length <= READINGS) {
    await sleep(200)
    const game = store.get<{ move_number: number; is_over: number }>(
      'SELECT move_number, is_over FROM games WHERE id = ?',
      gameId,
    )
    if (game?.is_over) [played, gameId] = [played + game.move_number, await openGame(app.page, classId)]
    else if (played + (game?.move_number ?? 0) >= (MOVES * readings.length) / READINGS) {
      await hurryComputers(app.page, false)
      readings.push(await settledMemoryOf(app))
      await hurryComputers(app.page, true)
    }
  }

  await hurryComputers(app.page, false)
  await app.page.getByRole('button', { name: 'Pause' }).click()
  await sleep(SETTLING_MS)
  const gameIdle = await idleShareOf(app)
  await call(app.page, 'settings.setForPlay', { openGameId: null })
  await app.stop()

  const memory = readings.map((mb) => `${Math.round(mb)} MB (${(mb / blankMb).toFixed(2)} ×)`)
  return [
    `Memory in a game, at its start and after each ${MOVES / READINGS} moves: ${memory.join(', ')}; a blank window takes ${Math.round(blankMb)} MB`,
    `Left alone, of one core: ${homeIdle} on the home screen and ${gameIdle} in a game; a blank window takes ${blankIdle}`,
  ]
}

/** Memory rises and falls with each move's animations, so it is read once a second for a while. */
async function settledMemoryOf({ memoryMb }: Running): Promise<number> {
  await sleep(SETTLING_MS)
  const samples = []
  while (samples.length < SAMPLES) samples.push(await sleep(1000).then(memoryMb))
  return median(samples)
}

/** Presses the button that cuts short the pause which the referee leaves for children to read. */
function hurryComputers(page: Page, isHurried: boolean): Promise<unknown> {
  return page.evaluate(`{
    clearInterval(window.hurrying)
    const press = () => document.querySelector('.pairs-table:not([data-stage="over"]) .onward button')?.click()
    if (${isHurried}) window.hurrying = setInterval(press, 20)
  }`)
}

async function idleShareOf({ processorMs }: Running): Promise<string> {
  const before = processorMs()
  await sleep(IDLE_MS)
  return `${((100 * (processorMs() - before)) / IDLE_MS).toFixed(2)}%`
}
