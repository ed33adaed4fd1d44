import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../support/files'
import { electronArguments, electronProgram, expect, test } from './support/app'
import { openPosition, PairsTable } from './support/pairs-table'
import { expectAccessible } from './support/screen'

test('killed as a move is being saved, the game has that move with its answer, or neither', async ({ app }) => {
  await app.launch()
  const { ids } = await openPosition(app, ['Ada', 'Ben'], { hands: [['24'], ['4x6']] })
  const table = new PairsTable(app, 'keyboard')
  for (const delayMs of [0, 1, 2, 4, 8, 16, 300]) {
    const before = await table.moveNumber()
    await table.openCurtain()
    await table.pick('24')
    await table.hands.type('38')
    const pressed = app.page.keyboard.press('Enter').catch(() => undefined)
    await new Promise((resolve) => setTimeout(resolve, delayMs))
    await app.kill()
    await pressed

    await app.launch()
    const moves = await table.moveNumber()
    expect([before, before + 1]).toContain(moves)
    expect(await app.call('progress.history', { studentId: ids[0], fact: '3x8' })).toHaveLength(moves)
  }
})

test('if a move cannot be saved, play waits and says why, and then goes on', async ({ app }) => {
  const page = await app.launch()
  const { ids } = await openPosition(app, ['Ada', 'Ben'], { hands: [['7x8'], ['56']] })
  const table = new PairsTable(app)
  await table.openCurtain()
  await table.pick('7x8')
  await table.hands.type('54')

  const holdLock = `const db = new (require('better-sqlite3'))(process.argv[1]); db.exec('BEGIN IMMEDIATE'); console.log('held'); setTimeout(() => db.close(), 60000)`
  const rival = spawn(electronProgram, ['-e', holdLock, join(app.dataDir, 'tablebrook.db')], {
    cwd: root,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  })
  await once(rival.stdout, 'data')
  await table.press('Ask Ben')
  await expect(page.getByRole('alert')).toContainText('Another program is using Tablebrook')
  expect(await table.moveNumber()).toBe(0)
  await expectAccessible(app)
  rival.kill()
  await once(rival, 'exit')

  await table.moveBy('Try again')
  expect(await app.call('progress.history', { studentId: ids[0], fact: '7x8' })).toMatchObject([{ given: '54' }])
})

test('a data file that cannot be opened is named, and left as it is', async ({ app }) => {
  const path = join(app.dataDir, 'tablebrook.db')
  mkdirSync(app.dataDir)
  writeFileSync(path, 'not a database '.repeat(100))
  const page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('data file is damaged')
  expect(readFileSync(path, 'utf8')).toBe('not a database '.repeat(100))
})

test('a second copy on the same data gives way to the first', async ({ app }) => {
  await app.launch()
  const second = spawn(electronProgram, [...electronArguments, '--data-dir', app.dataDir])
  expect(await once(second, 'exit')).toEqual([0, null])
  await expect(app.button('Make your class')).toBeVisible()
})

test('the page has the API and nothing else, and the API checks what it is sent', async ({ app }) => {
  const page = await app.launch()
  const reach = await page.evaluate(async () => ({
    node: [typeof require, typeof process],
    bridge: Object.keys(window.tablebrook),
    permission: await Notification.requestPermission(),
  }))
  expect(reach).toEqual({ node: ['undefined', 'undefined'], bridge: ['call', 'on'], permission: 'denied' })
  const inlineScriptRan = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    return 'ran' in window
  })
  expect(inlineScriptRan).toBe(false)
  await expect.poll(() => app.pageErrors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
  await expect(app.call('constructor')).rejects.toThrow('unknown route')
  await expect(app.call('classes.create', { name: ' ', deck: null, students: [] })).rejects.toThrow('badRequest')
  await expect(app.call('print.ready', { failure: null })).rejects.toThrow('not being printed')
})
