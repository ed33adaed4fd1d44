import { range } from '../../src/core/lists'
import { answersFile } from '../support/files'
import { expect, test, type App } from './support/app'
import { willPrint } from './support/dialogs'
import { sceneOn, Teacher, THIRTY } from './support/lesson'
import { onHeldClock } from './support/pace'
import { expectPagesToFit, pagesOf, savePdf } from './support/pdf'
import { LONG_NAME } from './support/print-class'
import { expectAccessible, expectToFit } from './support/screen'
import { Sitting } from './support/sitting'

const NAMES = [LONG_NAME, ...THIRTY, ...range(1, 4).map((number) => `Pupil ${number}`)]
const [ADDERS, SWAPPERS, MISSERS, MIXERS] = range(0, 3).map((group) => NAMES.slice(group * 6, group * 6 + 6))

/** Thirty-five children, of whom four sixes each share a need: the fullest plan there can be. */
async function openClass(app: App) {
  const rowsOf = (names, ...answers) =>
    names.flatMap((name) =>
      answers.map((answer, day) => `Otters,${name},,2026-03-0${day + 2}T12:00:00Z,quiz,recall,${answer},,`),
    )
  const rows = [
    ...rowsOf(ADDERS, '3x4,,7,0', '8x9,,17,0', '6x7,,13,0'),
    ...rowsOf(SWAPPERS, '7x9,,36,0', '6x8,,84,0', '4x8,,23,0'),
    ...rowsOf(MISSERS, '7x7,,42,0', '6x9,,48,0', '8x8,,56,0'),
    ...rowsOf(MIXERS, '7x8,,54,0', '7x8,,54,0', '7x8,,54,0'),
    ...rowsOf(NAMES.slice(24), '2x2,,4,1'),
  ]
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFile(...rows))).stderr).toBe('')
  const page = await app.launch()
  const [{ id: classId, students }] = await app.call('classes.list')
  // Letter is the shorter paper.
  await app.call('settings.setForTeacher', { paper: 'letter' })
  await app.reload(`/desk/${classId}/tomorrow`)
  return { page, classId, students, region: (name) => page.getByRole('region', { name }) }
}

const choose = (app: App, group, name) =>
  app.page.getByRole('group', { name: group, exact: true }).getByText(name, { exact: true }).click()

test('she gets a group for each adult, prints the plan, and gives a saved group the array', async ({ app }) => {
  const { page, classId, students, region } = await openClass(app)
  const she = new Teacher(app)
  const groups = region('Small groups').getByRole('heading', { name: /^Adult/ })

  await test.step('the plan is one page, for any number of adults', async () => {
    await expect(groups).toHaveCount(1)
    await expect(region('Working alone: 29 children').getByRole('link')).toHaveCount(29)
    for (const adults of [2, 4]) {
      await choose(app, 'Adults who can take a group', String(adults))
      await expect(groups).toHaveCount(adults)
      await app.button('Print the plan').click()
      await expectPagesToFit(app)
      const [text, ...others] = pagesOf(await savePdf(app, `plan-${adults}.pdf`))
      expect(others).toEqual([])
      expect(text.match(/Adult \d/g)).toHaveLength(adults)
      expect(text).toContain(`Working alone: ${NAMES.length - adults * 6} children`)
      for (const name of NAMES) expect(text.replaceAll(' ', '')).toContain(name.replace(' ', ''))
      await app.goTo('Plan', 'Tomorrow')
    }
    await expectAccessible(app)
  })

  await test.step('each first button shows what its advice says', async () => {
    for (const [title, advice, button, shown] of [
      ['Adds the numbers', 'Make groups', 'Show equal groups', /\d groups of \d/],
      ['Swaps the digits', 'Say the answer first', 'Say the answers', /tens.*ones.*Say it first/],
      ['Work on', 'Look at the flash cards', 'Show the flash cards', /54/],
      ['Mixes up', 'side by side', 'Show them side by side', /56.*54/],
    ] as const) {
      await expect(region(title)).toContainText(advice)
      await region(title).getByRole('button', { name: button }).click()
      await expect(sceneOn(page)).toContainText(shown)
      await she.press('Back to the plan')
    }
    const printed = await willPrint(app)
    await region('Swaps the digits').getByRole('button', { name: 'Print sheets' }).click()
    await app.button('Use the system’s dialog').click()
    await expect(page.getByText('0 of 6 marked.')).toBeVisible()
    expect(await printed()).toEqual([[...SWAPPERS, 'Otters']])
  })

  await test.step('a group is saved, and given a set and settings that can be undone', async () => {
    await app.goTo('Plan', 'Tomorrow')
    await region('Mixes up').getByRole('button', { name: 'Save this group' }).click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Herons')
    await she.press('Save')
    await app.goTo('Plan', 'Groups')
    await expect(region('Herons').getByRole('link')).toHaveCount(6)
    const withOwnSets = async () =>
      (await app.call('classes.list'))[0].students.flatMap(({ given, ownSet }) => (ownSet ? given : []))
    async function give() {
      await she.press('Set and settings')
      await choose(app, 'Set', 'A set of their own')
      for (const setting of ['Array on show', 'No stories']) await choose(app, setting, 'On')
      await she.press('Give to 6 children')
      await expect(region('Herons')).toContainText(/Own set of \d+ facts · Array on show · No stories/)
    }
    await give()
    expect(await withOwnSets()).toEqual(MIXERS)
    await app.button('Undo').click()
    await expect(region('Herons')).not.toContainText('Array on show')
    expect(await withOwnSets()).toEqual([])
    await give()
    await expectAccessible(app)
  })

  await test.step('in the room, one press picks the group', async () => {
    await app.call('room.open', { classId, host: '127.0.0.1', port: 0 })
    await app.link('Room').click()
    await she.press('Lead a group', 'Herons')
    await page.getByRole('group', { name: 'This group does' }).getByRole('button', { name: 'Practise' }).click()
    const tiles = app.button(/Practise/).filter({ hasText: new RegExp(NAMES.join('|')) })
    await expect(tiles).toHaveText(MIXERS.map((name) => new RegExp(name)))
    await app.call('room.close')
  })

  await test.step('one of them practises beside the array, which is help, and is told no story', async () => {
    const child = new Sitting(app)
    const { id: studentId, given } = students.find((one) => one.given === MIXERS[0])
    await app.reload()
    await child.holdClock()
    for (const button of [/^Practise/, given, 'Start']) await child.press(button)
    await child.warmUp(1000)
    await expect(page.locator('.with-array figure')).toBeVisible()
    await onHeldClock(app, expectToFit)
    await child.type((await child.read()).answer)
    const [{ progress }] = await app.call('progress.ofClass', { classId, studentId })
    expect(progress).toMatchObject({ accuracy: { right: 0, outOf: 3 }, afterHelp: { right: 1, outOf: 1 } })

    await child.type((await child.read()).answer + 1)
    await expect(page.locator('.flash-card figure')).toBeVisible()
    await expect(page.locator('.flash-card .story')).toHaveCount(0)
  })
})

test('the week’s table leads the plan, the sheets and the lesson', async ({ app }) => {
  const page = await app.launch()
  const she = new Teacher(app)
  await she.press('Look at a sample class')
  await app.goTo('Plan', 'Tomorrow')
  const taught = page.getByRole('region', { name: 'Teach the whole class' }).getByRole('heading', { level: 3 })
  const allOf = (table) => Array(3).fill(new RegExp(`\\b${table}\\b.*=`))
  await expect(taught).toHaveText(allOf(7))

  await test.step('a term is laid out, and put back for a holiday', async () => {
    await app.goTo('Plan', 'Weeks')
    const planned = page.getByRole('row').filter({ has: page.getByRole('button', { pressed: true }) })
    await she.press('Lay out a term', 'Start again', '8', '6', '12')
    await she.press('Save')
    await expect(planned.getByRole('button', { pressed: true })).toHaveText(['8', '6', '12', '9'])
    await expect(planned.nth(2)).toContainText('Not in the deck: 12')
    await app.button('Put back a week').nth(1).click()
    await expect(page.getByRole('row').nth(2).getByRole('button', { pressed: true })).toHaveCount(0)
    await expect(planned).toHaveCount(4)
    await expectAccessible(app)
    await app.goTo('Plan', 'Tomorrow')
    await expect(taught).toHaveText(allOf(8))
  })

  await test.step('sheets follow the week, and a table is one press', async () => {
    await app.goTo('Print', 'Worksheets')
    await expect(page.getByText('Half from this week’s 8 times table')).toBeVisible()
    await she.press('Choose facts', '3', 'Done')
    await expect(page.getByText(/^2\W+3, 3\W+3, .* 3\W+9,? and 3\W+10$/)).toBeVisible()
  })

  await test.step('the whole table and the counting stick', async () => {
    await she.press('Start a lesson', 'Choose an activity', 'Whole table', 'The whole table')
    const results = sceneOn(page).locator('li strong')
    await expect(results).toHaveText(range(1, 10).map((lots) => String(lots * 8)))
    await she.keys('ArrowRight')
    await expect(results).toHaveText(['8', '16', '?', '?', '40', '?', '?', '?', '?', '80'])
    await she.press('Whole table', '12', 'Counting stick')
    await expect(sceneOn(page)).toContainText('One lot of 12')
    await she.keys('Space', ...Array(5).fill('ArrowRight'))
    await expect(sceneOn(page)).toContainText('Double 24')
    await expect(results).toHaveText(['0', '12', '24', '', '?', '', '', '', '', '', '120', '', ''])
    await expectToFit(app)
  })
})
