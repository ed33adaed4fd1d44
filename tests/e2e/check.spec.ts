import { PRESETS } from '../../src/core/facts/fact-set'
import { answersFile } from '../support/files'
import { expect, test, type App } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { onHeldClock, runClockUntil } from './support/pace'
import { makeClass } from './support/pairs-table'
import { Sitting } from './support/sitting'

async function openHome(app: App) {
  const page = await app.launch()
  const { classId, ids } = await makeClass(app, ['Ada', 'Ben'], 'Otters', PRESETS.upTo10)
  await app.call('comfort.set', { studentId: ids[1], name: 'noCountdown', isOn: true })
  await app.reload()
  const child = new Sitting(app)
  await child.holdClock()

  async function question(heading: string | number) {
    await expect(page.getByText(typeof heading === 'number' ? `Question ${heading} of 25` : heading)).toBeVisible()
    await child.wait(3000)
    return child.read()
  }

  async function start(name: string) {
    for (const button of [name, 'Start']) await child.press(button)
    for (const number of [1, 2, 3]) await child.type((await question(`Practice question ${number}`)).answer)
    await child.press('I’m ready')
  }

  async function timeOut(from: number, to: number) {
    for (let number = from; number <= to; number += 1) {
      await question(number)
      await child.wait(6000)
    }
  }

  async function scoresOf(place: number) {
    await page.clock.resume()
    await app.reload(`/desk/${classId}/student/${ids[place]}`)
    return page.getByRole('region', { name: 'Tables checks' }).getByRole('listitem')
  }

  await child.press(/^Tables check/)
  const checksOf = (place: number) => app.call('progress.checks', { studentId: ids[place] })
  return { page, child, question, start, timeOut, checksOf, scoresOf }
}

test('a pause, a hidden window, a reload or a slow link buys no thinking time, and two pauses make the score untimed', async ({
  app,
}) => {
  const { page, child, question, start, checksOf, scoresOf } = await openHome(app)
  await start('Ada')
  const shown = [await question(1)]
  await expect(page.getByRole('timer')).toHaveText('6')
  await onHeldClock(app, expectToFitEveryChild)
  await child.wait(2000)
  await expect(page.getByRole('timer')).toHaveText(/[34]/)

  for (const button of ['Pause', 'Carry on']) await child.press(button)
  shown.push(await question(1))
  // A virtual display has no window manager to minimise the window.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true })
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
  })
  await child.press('Carry on')
  shown.push(await question(1))
  await child.type(shown.at(-1).answer)
  shown.push(await question(2))
  await page.reload()
  shown.push(await question(2))
  await child.type(shown.at(-1).answer)
  expect(new Set(shown.map(({ fact }) => fact)).size).toBe(5)
  expect(await checksOf(0)).toMatchObject([{ kind: 'own-timed', right: 2, asked: 2 }])

  // The page's clock says that a second has passed, and the server's that ten have.
  const heldUp = await question(3)
  await app.electron.evaluate(async () => {
    const now = performance.now.bind(performance)
    performance.now = () => now() + 10_000
  })
  await child.type(heldUp.answer)
  await expect(page.getByText('it is not marked')).toBeVisible()
  expect((await question(3)).fact).not.toBe(heldUp.fact)
  await child.press('Pause')
  await expect(page.getByRole('dialog')).toContainText('paused twice')
  await child.press('Carry on')
  for (let number = 3; number <= 25; number += 1)
    await child.type((await question(number)).answer + Number(number < 13))
  await expect(page.getByText('You got 15 of 25!')).toBeVisible()
  await expect(page.getByText('its score says “untimed”')).toBeVisible()
  await onHeldClock(app, expectToFitEveryChild)
  await expect(await scoresOf(0)).toHaveText([/15 of 25\s*Own set, untimed; paused twice or more$/])
})

test('a child who has left has no time-outs, and one who stays keeps them and is not shown up', async ({ app }) => {
  const { page, child, question, start, timeOut, checksOf, scoresOf } = await openHome(app)
  await start('Ada')
  for (const number of [1, 2]) await child.type((await question(number)).answer)
  await timeOut(3, 7)
  await expect(page.getByRole('dialog', { name: 'Are you still there?' })).toBeVisible()
  await runClockUntil(app, page.getByText('This check has stopped'))
  expect(await checksOf(0)).toMatchObject([{ right: 2, asked: 2, notAnswered: 0, questionCount: 25 }])

  await child.press('Next child')
  await start('Ben')
  await question(1)
  await expect(page.getByRole('timer')).toHaveCount(0)
  await child.wait(6000)
  for (const last of [5, 10, 15, 20, 25]) {
    await timeOut(Math.max(2, last - 4), last)
    await child.press('Yes, I’m here!')
  }
  await expect(page.getByRole('heading', { name: 'You kept going to the end. Well done!' })).toBeVisible()
  await expect(page.getByRole('listitem')).toHaveCount(5)
  await expect(page.locator('main')).not.toContainText('You got')
  await onHeldClock(app, expectToFitEveryChild)
  await expect(await scoresOf(1)).toHaveText([/0 of 25\s*Own set, timed; 25 timed out$/])
  await expect(await scoresOf(0)).toHaveText([/2 of 2\s*Own set, timed; unfinished: stopped after 2 of 25$/])
})

test('a child’s imported check rows of one day are one check', async ({ app }) => {
  const row = (day, activity, rest) => `Otters,Ada,,2026-03-0${day}T12:00:00Z,${activity},recall,${rest},,`
  const rows = [
    row(2, 'check', '3x4,,12,1'),
    row(2, 'check', '7x8,,,0'),
    row(2, 'quiz', '2x2,,4,1'),
    row(3, 'check', '7x8,,56,1'),
  ]
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFile(...rows))).stderr).toBe('')
  const page = await app.launch()
  const [{ id, students }] = await app.call('classes.list')
  await app.reload(`/desk/${id}/student/${students[0].id}`)
  const checks = page.getByRole('region', { name: 'Tables checks' })
  await expect(checks.getByRole('listitem')).toHaveText([
    /1 of 1\s*Imported, timed$/,
    /1 of 2\s*Imported, timed; 1 timed out$/,
  ])
  await checks.getByRole('link', { name: '1 of 2' }).click()
  await expect(page.getByRole('heading', { name: /Tables check/ })).toBeVisible()
})
