import { writeFileSync } from 'node:fs'
import { stepOf } from '../support/steps'
import { expect, test, type App } from './support/app'
import { expectAccessible } from './support/screen'

const HEADINGS = 'class,given,family,time,activity,kind,fact,shown,answer,correct,first_key_ms,total_ms'

/** Sets the clock that the main process reads, and comes back to the window as from the PC's settings. */
async function setClock({ electron, page }: App, day: string) {
  await electron.evaluate(async (_, time) => {
    const startMs = new Date(time).getTime() - performance.now()
    Date.now = () => Math.round(startMs + performance.now())
  }, `${day}T10:00`)
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
}

async function openOtters(app: App, day: string) {
  const file = app.folder.file('answers.csv')
  const rows = ['Ada', 'Ben'].map((name) => `Otters,${name},,2025-03-03T10:00:00Z,practice,recall,2x2,,4,1,,`)
  writeFileSync(file, [HEADINGS, ...rows].join('\n'))
  await app.launch()
  await setClock(app, day)
  await app.electron.evaluate(async ({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, file)
  await app.call('classes.create', { name: 'Otters', deck: DECK, students: [] })
  await app.call('answers.import', {})
  const [{ id: classId, students }] = await app.call('classes.list')
  await app.reload(`/desk/${classId}`)
  return {
    file,
    answer: (child, text) => app.call('sittings.saveStep', stepOf(classId, students[child].id, text)),
    days: async (child) =>
      (await app.call('progress.history', { studentId: students[child].id, fact: '7x8' })).map(({ day }) => day),
    warning: app.page.getByRole('region', { name: 'The clock' }),
    dialog: app.page.getByRole('dialog'),
    async look(name) {
      await expectAccessible(app)
      await app.page.screenshot({ path: test.info().outputPath(`${name}.png`) })
    },
  }
}

const DECK = { tables: [2, 7], upTo: 10, withZeroAndOne: false, switchedOn: [], switchedOff: [] }

test('the desk finds answers from a clock that was 30 days ahead, puts their dates right, and undoes that', async ({
  app,
}) => {
  const { answer, days, warning, dialog, look } = await openOtters(app, '2025-03-10')
  await setClock(app, '2025-04-10')
  await answer(0, '7x8=54')
  await answer(1, '7x8=56')
  await setClock(app, '2025-04-11')
  await answer(0, '7x8=56')
  await expect(warning).toBeHidden()

  await setClock(app, '2025-03-13')
  await expect(warning).toContainText(/3 answers are dated .*10.*11.*2025, by a clock that seems to have been ahead/)
  await look('ahead')
  await app.button('Put the dates right…').click()
  await expect(dialog).toContainText('Ada and Ben')
  await look('put-right')
  await dialog.getByLabel('The last were really given on').fill('2025-03-20')
  await expect(dialog).toContainText('Choose a day no later than today')
  await expect(app.button('Put them right')).toBeDisabled()
  await dialog.getByLabel('The last were really given on').fill('2024-03-12')
  await expect(dialog).toContainText('Check the year')
  await look('wrong-year')
  await dialog.getByLabel('The last were really given on').fill('2025-03-12')
  await app.button('Put them right').dblclick()
  await expect(app.page.getByText(/3 answers are now dated/)).toBeVisible()
  await expect(warning).toBeHidden()
  expect(await days(0)).toEqual(['2025-03-11', '2025-03-12'])

  await app.goTo('Progress', 'History')
  const list = app.page.getByRole('region', { name: 'Dates that were put right' })
  await expect(list).toContainText('Apr 11, 2025')
  await look('list')
  await list.getByRole('button', { name: 'Undo' }).click()
  await expect(warning).toBeVisible()
  await expect(list).toBeHidden()
  await expect(app.page.getByRole('heading', { name: 'Apr 11, 2025' })).toBeVisible()
  expect(await days(0)).toEqual(['2025-04-10', '2025-04-11'])
})

test('the desk asks about a clock that is a year behind, and once it is set, mends the dates that it gave', async ({
  app,
}) => {
  const { answer, days, warning, dialog, look } = await openOtters(app, '2025-03-10')
  await app.resize(1024, 768)
  await setClock(app, '2024-03-11')
  await answer(0, '7x8=56')
  await expect(warning).toContainText('today is Mar 11, 2024, but Tablebrook has already been used on Mar 10, 2025')
  await app.button('Check the date…').click()
  await look('question')
  await app.button('No').click()
  await app.button('I have set it').click()
  await expect(dialog).toContainText('This PC still says Mar 11, 2024')
  await look('set-the-clock')

  await setClock(app, '2025-03-14')
  await expect(dialog).toBeHidden()
  await app.button('Put the dates right…').click()
  await expect(dialog.getByLabel('They were really given on')).toHaveValue('2025-03-11')
  await look('behind')
  await app.button('Put them right').click()
  await expect(warning).toBeHidden()
  expect(await days(0)).toEqual(['2025-03-11'])

  await test.step('a year’s break is asked about once', async () => {
    await setClock(app, '2026-03-14')
    await expect(warning).toContainText('was last used long before')
    await app.button('Check the date…').click()
    await app.button('Yes, that is today').click()
    await expect(warning).toBeHidden()
  })
})

test('a first day’s work a year ahead is put right, and an import names a row in the future', async ({ app }) => {
  const { answer, days, file, warning, look } = await openOtters(app, '2026-03-10')
  await answer(0, '7x8=54')
  await setClock(app, '2025-03-11')
  await app.button('Check the date…').click()
  await app.button('Yes, that is today').click()
  await app.button('Put the dates right…').click()
  await app.button('Put them right').click()
  await expect(warning).toBeHidden()
  expect(await days(0)).toEqual(['2025-03-10'])

  await setClock(app, '2026-09-01')
  await app.button('Check the date…').click()
  await look('long-break')
  await app.button('Yes, that is today').click()
  await app.close()
  writeFileSync(file, `${HEADINGS}\nOtters,Ben,,2099-03-01T12:00:00Z,practice,recall,7x8,,54,0,,`)
  expect(app.cli('import-answers', file).stdout).toContain('in the future: 1 answer, the first on line 2 (2099-03-01)')
})
