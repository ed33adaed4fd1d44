import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { answersFile } from '../support/files'
import { expect, test, type App } from './support/app'
import { command } from './support/command'
import { zeroSectorOf } from './support/damage'
import { willChoose } from './support/dialogs'
import { expectAccessible } from './support/screen'

const PIN = '2468'

const dataFile = (app: App) => join(app.dataDir, 'tablebrook.db')
const classNames = async (app: App) => (await app.call('classes.list')).map(({ name }) => name)

async function importAnswers(app: App) {
  const rows = range(10, 29).map((minute) => `Otters,Ada,,2026-03-02T10:${minute}:00Z,quiz,recall,7x8,,54,0,,`)
  await command(app.dataDir, ['import-answers', app.folder.write('answers.csv', answersFile(...rows))])
}

/** Leaves the app open, with a backup that is older than the PIN. Gives the recovery code. */
async function openWithPin(app: App) {
  await importAnswers(app)
  await app.launch()
  await app.call('backups.catchUp')
  return (await app.call('lock.setPin', { proof: null, pin: PIN })).recoveryCode
}

async function type(app: App, label, text) {
  await expect(app.page.getByRole('dialog').getByLabel(label)).toBeFocused()
  await app.page.keyboard.type(text)
  await app.page.keyboard.press('Enter')
}

async function expectEveryWayLocked(app: App) {
  await expect.poll(() => app.call('lock.status')).toMatchObject({ isLocked: true })
  for (const [route, input] of [
    ['rescue.startAfresh'],
    ['rescue.look', { from: 'lastGood' }],
    ['rescue.restore', { pin: '' }],
    ['rescue.open', { title: '' }],
    ['lock.goWithoutPin', { proof: null }],
  ]) {
    await expect(app.call(route, input)).rejects.toThrow('locked')
  }
}

test('a command mends a zeroed index or summary, and refuses zeroed answers', async ({ app }) => {
  await importAnswers(app)
  const { stdout } = await command(app.dataDir, ['export-answers'])
  expect(stdout.match(/7x8/g)).toHaveLength(20)
  for (const name of ['answers_by_fact', 'fact_summaries']) {
    zeroSectorOf(dataFile(app), name)
    const mended = await command(app.dataDir, ['export-answers'])
    expect(mended).toEqual({ status: 0, stdout, stderr: expect.stringContaining('has been repaired') })
  }
  zeroSectorOf(dataFile(app), 'answers')
  for (const args of [['export-answers'], ['backup', app.folder.file('copy.db')]]) {
    expect(await command(app.dataDir, args)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('is damaged'),
    })
  }
  writeFileSync(dataFile(app), '')
  expect(await command(app.dataDir, ['export-answers'])).toMatchObject({ status: 1, stdout: '' })

  // The backups show that there was data, so a deleted file is not taken for a school with no answers.
  rmSync(dataFile(app))
  expect(await command(app.dataDir, ['export-answers'])).toMatchObject({ status: 1, stdout: '' })
  expect(existsSync(dataFile(app))).toBe(false)
  await importAnswers(app)
  expect((await command(app.dataDir, ['export-answers'])).stdout.match(/7x8/g)).toHaveLength(20)
})

test('the window mends what can be rebuilt before it gives a result, and tells the teacher', async ({ app }) => {
  await importAnswers(app)
  zeroSectorOf(dataFile(app), 'answers_by_fact')
  zeroSectorOf(dataFile(app), 'sqlite_autoindex_enrolments_1')
  const page = await app.launch()
  const historyOf = (studentId) => app.call('progress.history', { studentId, fact: '7x8' })
  await app.call('lock.status')
  const [{ students }] = await app.call('classes.list')
  expect(await historyOf(students[0].id)).toHaveLength(20)
  await page.getByText('Teacher’s desk').click()
  await expect(page.getByRole('alert')).toContainText('has been repaired. No answer was lost')
  await page.screenshot({ path: test.info().outputPath('mended.png') })
})

test('a zeroed PIN opens nothing, and the PIN outlasts a fresh start', async ({ app }) => {
  await openWithPin(app)
  await app.close()
  zeroSectorOf(dataFile(app), 'local_pin')
  const page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('data file is damaged')
  await expectEveryWayLocked(app)
  await expect(app.button(/Restore the last good backup/)).toBeVisible()
  await page.screenshot({ path: test.info().outputPath('damaged.png') })

  // A teacher who thinks better of it leaves the screen locked.
  await app.button(/Start with no data/).click()
  await type(app, 'PIN', '1111')
  await expect(page.getByRole('dialog')).toContainText('not the teacher’s PIN')
  await page.screenshot({ path: test.info().outputPath('pin.png') })
  await type(app, 'PIN', PIN)
  await expect(app.button('Start afresh')).toBeVisible()
  await expectAccessible(app)
  await app.button('Cancel').click()
  await expectEveryWayLocked(app)

  await app.button(/Start with no data/).click()
  await type(app, 'PIN', PIN)
  await app.button('Start afresh').click()
  await expect(app.button('Make your class')).toBeVisible()
  await expectEveryWayLocked(app)
  await app.close()

  // Nor is it any use to delete the data.
  rmSync(dataFile(app))
  await app.launch()
  await expect(app.button(/Restore the last good backup/)).toBeVisible()
  await expectEveryWayLocked(app)
})

test('with damaged data a forgotten PIN is recovered, and guards a backup that is older than it', async ({ app }) => {
  const recoveryCode = await openWithPin(app)
  await app.close()
  zeroSectorOf(dataFile(app), 'answers')
  const page = await app.launch()
  await app.button(/Restore the last good backup/).click()
  await app.button('Forgotten it?').click()
  await type(app, /recovery code/i, recoveryCode)
  await type(app, 'Choose a PIN', '1357')
  await type(app, 'Type it once more', '1357')
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText(/Otters\s*1\s*20/)
  await page.screenshot({ path: test.info().outputPath('restore.png') })
  await app.button('Restore').click()
  await expect(page.locator('main')).toContainText('Otters')
  await expectEveryWayLocked(app)
  await app.call('lock.unlock', { pin: '1357' })
  expect(readdirSync(join(app.dataDir, 'backups')).join()).toContain('damaged.db')
})

test('starting afresh while the drive is unplugged needs the PIN, and does not cut the link', async ({ app }) => {
  await openWithPin(app)
  const [stick, pocket] = ['stick', 'pocket'].map(app.folder.file)
  mkdirSync(stick)
  await willChoose(app, stick)
  await app.call('folder.move', { title: '' })
  await app.close()

  async function startAfresh() {
    renameSync(stick, pocket)
    await app.launch()
    await expect(app.page.getByRole('alert')).toContainText('connect it and try again')
    await expectEveryWayLocked(app)
    await expectAccessible(app)
    await app.page.screenshot({ path: test.info().outputPath('unplugged.png') })
    await app.button(/Start with no data/).click()
    await type(app, 'PIN', PIN)
    await expect(app.page.getByRole('dialog')).toContainText('looks for the missing drive again')
    await app.page.screenshot({ path: test.info().outputPath('afresh.png') })
    await app.button('Start afresh').click()
    await expect(app.button('Make your class')).toBeVisible()
    await expectEveryWayLocked(app)
  }
  async function plugIn() {
    await app.close()
    renameSync(pocket, stick)
    await app.launch()
  }

  await startAfresh()
  await plugIn()
  expect(await classNames(app)).toEqual(['Otters'])
  await app.close()

  // Once she has made a class, that is her data, and she is told when the other is back.
  await startAfresh()
  await app.call('lock.unlock', { pin: PIN })
  await app.call('lists.import', { students: [{ given: 'Bo', family: '', classes: ['Owls'] }], deck: PRESETS.upTo10 })
  await plugIn()
  expect(await classNames(app)).toEqual(['Owls'])
  await app.page.getByText('Teacher’s desk').click()
  await type(app, 'PIN', PIN)
  await expect(app.page.getByRole('alert')).toContainText(`is back, in ${join(stick, 'Tablebrook data')}`)
  expect(existsSync(join(stick, 'Tablebrook data', 'tablebrook.db'))).toBe(true)
})
