import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PRESETS } from '../../src/core/facts/fact-set'
import { readNameList } from '../../src/core/roster/names'
import { answersFile, filesHolding } from '../support/files'
import { stepOf } from '../support/steps'
import { expect, test, type App } from './support/app'
import { command } from './support/command'
import { willChoose } from './support/dialogs'
import { expectAccessible } from './support/screen'

function newFolder(app: App, name) {
  mkdirSync(app.folder.file(name))
  return app.folder.file(name)
}

async function makeClass(app: App, ...names) {
  const students = readNameList(names.join('\n')).names
  const { classId } = await app.call('classes.create', { name: 'Otters', deck: PRESETS.upTo10, students })
  const [{ students: made }] = await app.call('classes.list')
  await app.call('sittings.saveStep', stepOf(classId, made[0].id, '7x8=54'))
  return made
}

const rosters = async (app: App) =>
  (await app.call('classes.list')).map(({ students }) => students.map(({ given }) => given))

test('a teacher backs up, merges her work from home, joins a class, erases a child and restores', async ({ app }) => {
  const home = app.folder.file('home')
  const rows = ['Ada,Okoro', 'Ben,L', 'Dev,Rai'].map(
    (name) => `Otters,${name},2026-03-02T10:00:00Z,quiz,recall,7x8,,56,1,,`,
  )
  // Two commands that start together on one new folder take turns, and so each answer is added once.
  const importing = ['import-answers', app.folder.write('home.csv', answersFile(...rows))]
  const both = await Promise.all([command(home, importing), command(home, importing)])
  expect(both.map(({ stdout }) => stdout.slice(0, 7)).sort()).toEqual(['Added 0', 'Added 3'])
  const fromHome = app.folder.file('from home.db')
  expect((await command(home, ['backup', fromHome])).stdout).toBe(`Backed up 1 class and 3 answers to ${fromHome}.\n`)

  const page = await app.launch()
  const [ada, , quillon] = await makeClass(app, 'Ada Okoro', 'Ben Lee', 'Quillon Zabriskie')
  await app.reload('/desk/backups')
  await expect(page.getByRole('heading', { name: 'Your work is backed up' })).toBeVisible()

  const [stick, second] = [newFolder(app, 'stick'), newFolder(app, 'network')]
  await willChoose(app, stick)
  await app.button('Back up to a stick').click()
  await expect(page.getByRole('status')).toContainText('You can eject the stick')
  await willChoose(app, second)
  await app.button('Choose a folder…').click()
  await expect(app.button('Stop')).toBeVisible()
  // The stick is known now, so this takes one click and no dialog.
  await app.button('Back up to a stick').click()
  await expect(page.getByRole('status')).toContainText('You can eject the stick')
  expect(filesHolding(stick, 'Zabriskie')).toHaveLength(2)

  await willChoose(app, app.folder.write('notes.db', 'Dear parents'))
  await app.button('Merge a copy…').click()
  await expect(page.getByRole('alert')).toContainText('is not a Tablebrook database')
  await willChoose(app, fromHome)
  await app.button('Merge a copy…').click()
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText(/Otters\s*3\s*3/)
  await expectAccessible(app)
  await app.button('Merge').click()
  await expect(page.getByRole('status')).toContainText('added 3 answers, 3 children and 1 class')
  await expect(app.button('Review')).toBeVisible()
  await expectAccessible(app)

  await app.button('Review').click()
  await expect(page.getByRole('checkbox', { name: /Ada Okoro/ })).toBeChecked()
  await page.getByRole('checkbox', { name: /Ben Lee/, checked: false }).check()
  await expectAccessible(app)
  await app.button('Join').click()
  await expect(page.getByRole('status')).toContainText('The records are joined')
  expect(await rosters(app)).toEqual([['Ada', 'Ben', 'Dev', 'Quillon']])
  const [{ students }] = await app.call('classes.list')
  expect(await app.call('progress.history', { studentId: students[0].id, fact: '7x8' })).toHaveLength(2)

  await app.button('Join two records of a child…').click()
  await page.getByLabel('The record whose name to keep').selectOption({ label: 'Ben Lee' })
  await page.getByLabel('The other record').selectOption({ label: 'Dev Rai' })
  await expectAccessible(app)
  await app.button('Join').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(await rosters(app)).toEqual([['Ada', 'Ben', 'Quillon']])

  await app.call('students.erase', { studentId: quillon.id })
  expect(filesHolding(app.folder.path, 'Zabriskie')).toEqual([])

  await app.button(/Look inside.*Before a merge/).click()
  await expect(page.getByRole('dialog')).toContainText('It lacks 3 answers that are here now')
  await app.button('Restore').click()
  await expect(page.getByRole('cell', { name: 'Replaced by a restore', exact: true })).toBeVisible()
  expect(await rosters(app)).toEqual([['Ada', 'Ben']])
  expect(await app.call('progress.history', { studentId: ada.id, fact: '7x8' })).toHaveLength(1)

  // The last answer of the day reaches the second folder as the window closes.
  await app.call('students.add', {
    classId: (await app.call('classes.list'))[0].id,
    students: [{ given: 'Latecomer', family: '' }],
  })
  await app.close()
  expect(filesHolding(second, 'Latecomer')).toHaveLength(1)
})

test('data is moved, goes missing, is damaged and is found again, and its PIN holds throughout', async ({ app }) => {
  let page = await app.launch()
  await makeClass(app, 'Quillon Zabriskie')
  await app.call('lock.setPin', { proof: null, pin: '2468' })
  await app.reload('/desk/backups')
  await expect(page.getByRole('heading', { name: 'Your work is backed up' })).toBeVisible()
  const stick = newFolder(app, 'stick')
  await willChoose(app, stick)
  await app.button('Move…').click()
  await expect(page.getByRole('status')).toContainText('The data and its backups have moved')
  expect(filesHolding(app.dataDir, 'Zabriskie')).toEqual([])

  // A failure whose cause bears a name must not take it to the log.
  await willChoose(app, app.folder.file('Quillon Zabriskie.db'))
  await expect(app.call('copies.look', { from: 'file', title: '' })).rejects.toThrow('cannotRead')
  expect(readFileSync(join(app.dataDir, 'tablebrook.log'), 'utf8')).toContain('cannotRead')
  expect(filesHolding(app.dataDir, 'Zabriskie')).toEqual([])
  await app.close()

  const dataFile = join(stick, 'Tablebrook data', 'tablebrook.db')
  const elsewhere = app.folder.file('elsewhere')
  const refused = await command(elsewhere, ['merge', dataFile], { TABLEBROOK_PIN: '1111' })
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('has a PIN of its own')])
  const merged = await command(elsewhere, ['merge', dataFile], { TABLEBROOK_COPY_PIN: '2468' })
  expect(merged.stdout).toBe('Added 1 answer, 1 student and 1 class.\n')

  writeFileSync(dataFile, readFileSync(dataFile).fill(7, 0, 8192))
  renameSync(stick, `${stick} in a pocket`)
  page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('connect it and try again')
  expect(existsSync(stick)).toBe(false)
  renameSync(`${stick} in a pocket`, stick)
  await app.button('Try again').click()
  await expect(page.getByRole('alert')).toContainText('data file is damaged')
  await expect(app.button(/Restore the last good backup/)).toBeVisible()
  await expectAccessible(app)
  await app.button(/Restore the last good backup/).click()
  await page.getByRole('dialog').getByLabel('PIN').fill('2468')
  await page.keyboard.press('Enter')
  await app.button('Restore').click()
  await expect(page.getByRole('status')).toContainText('The backup is restored')
  expect(await rosters(app)).toEqual([['Quillon']])
  expect(readdirSync(join(stick, 'Tablebrook data', 'backups')).join()).toContain('damaged.db')
  for (const route of ['rescue.look', 'copies.look']) {
    await expect(app.call(route, { from: 'lastGood' })).rejects.toThrow('locked')
  }
  await app.close()

  // The next morning the PC has been wiped.
  app.dataDir = app.folder.file('wiped')
  page = await app.launch()
  await app.call('lock.goWithoutPin', { proof: null })
  await app.reload('/desk/backups')
  await willChoose(app, dataFile)
  await app.button('Merge a copy…').click()
  await page.getByLabel('The PIN of that copy').fill('1111')
  await app.button('Open').click()
  await expect(page.getByRole('alert')).toContainText('not the PIN of the other copy')
  await expectAccessible(app)
  await page.getByLabel('The PIN of that copy').fill('2468')
  await app.button('Open').click()
  await expect(page.getByRole('dialog')).toContainText('It adds 1 answer, 1 child and 1 class')
  await app.reload('/')
  await app.button('I already have Tablebrook data').click()
  await expect(app.button(/Open a data folder/)).toBeVisible()
  await expectAccessible(app)
  await willChoose(app, stick)
  await app.button(/Open a data folder/).click()
  await expect(page.locator('main')).toContainText('Otters')
  expect(await app.call('lock.status')).toMatchObject({ isLocked: true })

  // The test's own line to the page goes with it, so the new page is asked through the main process.
  const textAfterCrash = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return webContents.executeJavaScript(`new Promise((resolve) =>
      setInterval(() => document.querySelector('[role=alert]') && resolve(document.body.innerText), 50))`)
  })
  expect(textAfterCrash).toMatch(/Otters[^]*The screen stopped, and has been opened again/)
})
