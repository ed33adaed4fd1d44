import { writeFileSync } from 'node:fs'
import { MIXERS, plantedAnswers } from '../support/planted-class'
import { expect, test } from './support/app'
import { willPrint } from './support/dialogs'
import { expectAccessible } from './support/screen'

test('the desk finds the planted habits and no others, and hands over tomorrow’s lesson', async ({ app }) => {
  const file = app.folder.file('answers.csv')
  const secure = (day) =>
    ['2x5', '3x5', '4x5', '5x5', '2x2', '2x3', '2x4'].map(
      (fact) => `Otters,Zara,,2026-02-${day}T12:00:00Z,check,recall,${fact},,,1,,`,
    )
  writeFileSync(file, [plantedAnswers(1), ...secure(10), ...secure(11)].join('\n'))
  expect(app.cli('import-answers', file).status).toBe(0)
  const page = await app.launch()
  const [{ id: classId, students }] = await app.call('classes.list')
  const zara = students.find(({ given }) => given === 'Zara')
  const ownSet = { tables: [2, 5], upTo: 5, withZeroAndOne: false, switchedOn: [], switchedOff: [] }
  await app.call('students.setOwnSet', { studentId: zara.id, ownSet })
  await app.reload(`/desk/${classId}`)
  const region = (name) => page.getByRole('region', { name })
  const dialog = page.getByRole('dialog').last()
  const choose = (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label })

  await test.step('the class grid, and through a filter', async () => {
    await app.goTo('Progress', 'Class grid')
    const hardest = region('Hardest facts').getByRole('button').first()
    await expect(hardest).toContainText(/7 × 8\s*\d+ need it\s*Needs work for/)
    await app.button('All answers').click()
    await expect(hardest).toContainText(/7 × 8.*Said 54 \(\d+ children\)/)
    const [score] = /\d+ of \d+/.exec(await hardest.locator('.fact > span').innerText())
    await hardest.click()
    await app.button('Show the answers').click()
    await expect(dialog).toContainText(`Right from memory: ${score}`)
    await expect(dialog.locator('td.right')).toHaveCount(parseInt(score))
    await app.reload(`/desk/${classId}/grid`)

    await page.getByRole('row', { name: 'Zara' }).getByRole('button', { name: '14 of 14' }).click()
    await expect(dialog.locator('td.right')).toHaveCount(14)
    await page.keyboard.press('Escape')

    await choose('Activity', 'Tables check')
    await expect(region('No answers in this filter').getByRole('link')).toHaveCount(28)
    await expect(app.button('2 × 5: needs work for 0 of 1 child asked').locator('.few')).toBeVisible()
    await app.button('All answers').click()
    await expect(app.button('2 × 5: right 2 of 2').locator('.few')).toBeVisible()
    await expect(app.button('7 × 8: Not asked yet').locator('.unknown')).toBeVisible()
    await app.button('Clear the filter').click()
  })

  await test.step('why they miss', async () => {
    await app.goTo('Progress', 'Why they miss')
    await expect(page.locator('.pattern h2')).toHaveText([
      'Mixes up 7 × 8 and 6 × 9',
      'Adds the numbers',
      'Swaps the digits',
      'Right, but slow',
    ])
    await expect(page.locator('.pattern a')).toHaveText([...MIXERS, 'Ada', 'Ben', 'Oscar'])
    await expectAccessible(app)
    const finding = app.button(/^Gives 54 for 7 × 8 \(\d+ of \d+ misses\): that is 6 × 9\.$/).first()
    const times = Number(/\((\d+)/.exec(await finding.innerText())[1])
    await finding.click()
    await expect(dialog.getByRole('cell', { name: 'said 54' })).toHaveCount(times)
    await expectAccessible(app)
    await page.keyboard.press('Escape')
  })

  await test.step('the matrix sorts, and opens by keyboard', async () => {
    await app.goTo('Progress', 'Every fact')
    await choose('Table', '8 times table')
    await choose('Children', 'Neediest on 7 × 8 first')
    const names = page.locator('tbody th')
    await expect(names.first()).not.toHaveText('Ada')
    expect((await names.allInnerTexts()).slice(0, 6)).toEqual(expect.arrayContaining(MIXERS))
    await expectAccessible(app)
    await app.link('Oscar').focus()
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key)
    await expect(dialog).toContainText('Oscar: 3 × 8 = 24')
    await page.keyboard.press('Escape')
    await app.button('Clear the filter').click()
  })

  await test.step('over time, and then and now', async () => {
    await app.goTo('Progress', 'Over time')
    await expect(page.getByRole('group', { name: 'Answers right' }).getByRole('button')).toHaveCount(12)
    const then = page.getByRole('group', { name: 'Then', exact: true })
    await then.getByLabel('Then').fill('2026-02-09')
    await expect(then.getByRole('button', { name: '7 × 8: Not asked yet' })).toBeVisible()
    await expect(
      page.getByRole('group', { name: 'Now' }).getByRole('button', { name: /^7 × 8: needs work for/ }),
    ).toBeVisible()
    await expectAccessible(app)
  })

  await test.step('a sitting under the wrong name is struck out, and put back', async () => {
    const zarasAnswers = async () =>
      (await app.call('progress.ofClass', { classId, studentId: zara.id }))[0].progress.answerCount
    await app.goTo('Progress', 'History')
    await page
      .getByRole('link', { name: /Tables check Zara/ })
      .first()
      .click()
    await expect(region('What was missed')).toContainText('Right: 7 of 7')
    await expectAccessible(app)
    await app.button('Wrong name?').click()
    await dialog.getByRole('combobox').selectOption({ label: 'Nobody in this class' })
    await app.button('Strike them out').click()
    await expect(region('Corrections')).toContainText('7 answers under the name of Zara struck out')
    expect(await zarasAnswers()).toBe(7)
    await expectAccessible(app)
    await app.button('Undo').click()
    await expect(region('Corrections')).toBeHidden()
    expect(await zarasAnswers()).toBe(14)
  })

  await test.step('tomorrow', async () => {
    await app.goTo('Plan', 'Tomorrow')
    await expect(region('Teach the whole class').getByRole('heading', { level: 3 }).first()).toHaveText('7 × 8 = 56')
    await expectAccessible(app)
    await app.button('Move on to the 10 times table').click()
    await expect(region('Ready for the next table')).toContainText('Nobody yet')
    await app.button('Undo').click()
    await expect(region('Ready for the next table')).toContainText('Zara')

    const mixers = region('Mixes up 7 × 8 and 6 × 9')
    await expect(mixers.getByRole('link')).toHaveText(MIXERS)
    const printed = await willPrint(app)
    await mixers.getByRole('button', { name: 'Print sheets' }).click()
    await app.button('Use the system’s dialog').click()
    await expect(page.getByText('0 of 4 marked.')).toBeVisible()
    expect(await printed()).toEqual([[...MIXERS, 'Otters']])
    await expect(page).toHaveURL(/paper.*facts=7x8,6x9[^&]*$/)
    await app.goTo('Plan', 'Tomorrow')
    await mixers.getByRole('button', { name: 'Start game' }).click()
    await expect(page).toHaveURL(/#\/pairs\//)
    const [game] = await app.call('games.unfinished', { classId })
    expect(game.students.map(({ given }) => given)).toEqual(MIXERS)
    expect(JSON.stringify((await app.call('games.load', { gameId: game.id })).game.state.table)).toMatch(/"(7x8|8x7)"/)
  })
})
