import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { routes } from '../../src/api/routes'
import { answersFile } from '../support/files'
import { expect, test, type App } from './support/app'
import { makeClass } from './support/pairs-table'
import { pagesOf, savePdf } from './support/pdf'
import { expectAccessible, expectToFit } from './support/screen'

const PIN = '2580'

async function typePin(app: App, label, pin) {
  await expect(app.page.getByLabel(label)).toBeFocused()
  await app.page.keyboard.type(pin)
  await app.page.keyboard.press('Enter')
}

async function choosePin(app: App, pin) {
  await typePin(app, 'Choose a PIN', pin)
  await typePin(app, 'Type it once more', pin)
}

const isLocked = async (app: App) => (await app.call('lock.status')).isLocked

/** The routes that the main process refuses for want of the PIN. The input is one that no schema takes. */
function refusedRoutes(app: App) {
  return app.page.evaluate(async (names) => {
    const replies = await Promise.all(names.map((name) => window.tablebrook.call(name, Number.NaN)))
    return names.filter((_, index) => replies[index].problem.code === 'locked')
  }, Object.keys(routes))
}

test('a PIN is set, keeps children out, and is recovered, changed and removed', async ({ app }) => {
  const page = await app.launch()
  const { classId, ids } = await makeClass(app, ['Amara Okafor', 'Ben Li'])
  await app.reload(`/desk/${classId}`)
  const dialog = page.getByRole('dialog')
  const desk = page.getByRole('navigation', { name: 'Teacher’s desk' })

  const code = await test.step('take up the offer on the class page', async () => {
    await expect(page.getByText('Will children use this PC?')).toBeVisible()
    await app.button('Set a PIN').click()
    await typePin(app, 'Choose a PIN', '12')
    await expect(dialog).toContainText('A PIN is 4 to 12 digits')
    await typePin(app, 'Choose a PIN', PIN)
    await typePin(app, 'Type it once more', '2581')
    await expect(dialog).toContainText('not the same')
    await choosePin(app, PIN)
    await expect(page.locator(':focus')).toHaveText(/^\w{4}(-\w{4}){3}$/)
    const shown = await page.locator(':focus').innerText()
    await expectAccessible(app)
    expect(pagesOf(await savePdf(app, 'code.pdf'))).toEqual([expect.stringContaining(shown)])
    await app.button('I have kept it').click()
    await expect(page.getByText('Will children use this PC?')).toBeHidden()
    await app.link('PIN').click()
    await expect(page.getByText('The desk has a PIN')).toBeVisible()
    await expectAccessible(app)
    return shown
  })

  await test.step('leaving the desk locks every one of the teacher’s routes', async () => {
    await app.link('Home').click()
    await expect.poll(() => isLocked(app)).toBe(true)
    const teachers = Object.keys(routes).filter((name) => routes[name].audience === 'teacher')
    expect(teachers).toContain('progress.ofClass')
    expect(await refusedRoutes(app)).toEqual(teachers)

    await app.button('Teacher’s desk').click()
    await typePin(app, 'Type your PIN', '1111')
    await expect(dialog).toContainText('not the teacher’s PIN')
    await expectToFit(app)
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
    await expect(desk).toBeHidden()
  })

  await test.step('it opens by touch', async () => {
    await app.button('Teacher’s desk').click()
    for (const key of [...PIN, 'Unlock']) await app.button(key).click()
    await expect(desk).toBeVisible()
  })

  await test.step('the main process locks it when a child starts, though the screen says nothing', async () => {
    await app.call('sittings.learner', { classId, studentId: ids[0] })
    expect(await isLocked(app)).toBe(true)
    await expect(desk).toBeHidden()
  })

  await test.step('wrong PINs bring a wait, which the recovery code ends', async () => {
    for (let tried = 0; tried < 5; tried++)
      await expect(app.call('lock.unlock', { pin: '0' })).rejects.toThrow('wrongPin')
    await app.button('Teacher’s desk').click()
    await expect(page.getByRole('timer')).toContainText('Try again in')
    await app.button('Forgotten it?').click()
    await expectAccessible(app)
    await typePin(app, 'Type your recovery code', code.toLowerCase())
    await choosePin(app, '97531')
    await expect(desk).toBeVisible()
  })

  await test.step('change it and remove it', async () => {
    await app.link('PIN').click()
    await app.button('Change the PIN').click()
    await typePin(app, 'Type your PIN', '97531')
    await choosePin(app, PIN)
    await app.button('Remove the PIN').click()
    await typePin(app, 'Type your PIN', PIN)
    await expect(page.getByText('The desk has no PIN')).toBeVisible()
    await app.link('Home').click()
    await app.button('Teacher’s desk').click()
    await expect(desk).toBeVisible()
  })
  expect(readFileSync(join(app.dataDir, 'tablebrook.db'), 'latin1')).not.toContain(code)
})

test('a refused call asks for the PIN and carries on, and leaves a child’s screen locked', async ({ app }) => {
  const page = await app.launch()
  await app.call('lock.setPin', { proof: null, pin: PIN })
  await app.call('lock.lock')
  await app.button('Look at a sample class').click()
  await typePin(app, 'Type your PIN', PIN)
  await expect.poll(async () => (await app.call('classes.list')).length).toBe(1)
  await expect.poll(() => isLocked(app)).toBe(true)

  // An address of the desk is no way round it.
  await page.evaluate(() => history.replaceState(null, '', '#/desk/new'))
  await page.reload()
  await app.button('Close').click()
  await expect(app.button('Teacher’s desk')).toBeVisible()
  expect(await isLocked(app)).toBe(true)
})

test('commands that touch the data take the PIN from the environment', async ({ app }) => {
  const row = 'Otters,Amara,Okafor,2026-03-10T09:00:00Z,quiz,recall,7x8,,56,1,900,1500'
  const answers = app.folder.write('answers.csv', answersFile(row))
  await app.launch()
  await app.call('lock.setPin', { proof: null, pin: PIN })
  await app.close()

  const refusal = { status: 1, stdout: '', stderr: expect.stringContaining('TABLEBROOK_PIN') }
  const report = ['report', '--class', 'Otters', '--out', 'otters.pdf']
  const onFiles = [
    ['import-roster', app.folder.write('names.txt', 'Ben Li\n'), '--class', 'Otters'],
    ['backup', 'copy.db'],
    ['merge', 'copy.db'],
  ]
  for (const command of [['import-answers', answers], ['export-answers'], report, ...onFiles]) {
    expect(app.cli(...command), command[0]).toMatchObject(refusal)
  }
  app.env.TABLEBROOK_PIN = '1111'
  expect(app.cli('export-answers')).toMatchObject({ status: 1, stdout: '', stderr: 'That is not the teacher’s PIN.\n' })
  app.env.TABLEBROOK_PIN = PIN
  expect(app.cli('import-answers', answers).stdout).toContain('Added 1 answer')
  expect(app.cli(...report).status).toBe(0)
  expect(pagesOf(app.folder.file('otters.pdf'))[0]).toContain('Amara')
})
