import { PRESETS } from '../../src/core/facts/fact-set'
import { answersFile } from '../support/files'
import { expect, test } from './support/app'
import { Hands } from './support/hands'
import { pressTwice } from './support/keyboards'
import { markSheets, printSheets, sheetsAmong } from './support/paper'
import { expectPagesToFit, pagesOf, paperOf, savePdf } from './support/pdf'
import { expectAccessible } from './support/screen'

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh-Cholmo'

const pupils = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1},`)

/** Each child has missed 3×4 once. A name is `given,family`. */
async function openPaper(app, names) {
  const rows = names.map((name) => `Otters,${name},2026-03-02T10:00:00Z,quiz,recall,3x4,,7,0,,`)
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFile(...rows))).stderr).toBe('')
  await app.launch()
  const [schoolClass] = await app.call('classes.list')
  await app.call('classes.setDeck', { classId: schoolClass.id, deck: PRESETS.upTo12 })
  await app.reload(`/desk/${schoolClass.id}/paper`)
  return schoolClass
}

/** What each child did on paper, beyond the one imported miss. */
async function figuresOf(app, classId) {
  const entries = await app.call('progress.ofClass', { classId, studentId: null })
  return entries.map(({ progress: { accuracy, notAnswered } }) => ({
    right: accuracy.right,
    wrong: accuracy.outOf - accuracy.right - 1,
    blank: notAnswered,
  }))
}

test('28 sheets with 50 mistakes take at most 150 keys, and marking can be left, resumed and corrected', async ({
  app,
}) => {
  const { id: classId } = await openPaper(app, pupils(30))
  const sheets = await printSheets(app)
  expect(sheets.map(({ name, questions }) => [`${name},`, questions.length])).toEqual(
    pupils(30).map((name) => [name, 20]),
  )
  await expectAccessible(app)

  // The dearest case: all but two of the mistakes are blanks, which take two keys.
  const mistakes = sheets.map((_, place) => {
    if (place >= 28) return 'absent'
    if (place === 0) return [{ index: 0, given: 999 }, { index: 19 }]
    return place < 25 ? [place % 10, 10 + (place % 10)].map((index) => ({ index, given: 'blank' })) : []
  })
  const mistakesOn = (sheet) => mistakes[sheets.indexOf(sheet)]
  let keyCount = await markSheets(app, sheets.slice(0, 10), mistakesOn)

  await app.page.keyboard.press('t')
  await expect(app.button(/^Pupil 11 not saved/)).toBeVisible()
  await expectAccessible(app)
  await app.kill()
  const page = await app.launch()
  await app.reload(`/desk/${classId}/paper`)
  expect((await figuresOf(app, classId))[10]).toEqual({ right: 0, wrong: 0, blank: 0 })
  await expect(page.getByText('10 of 30 marked.')).toBeVisible()
  await app.button('Mark').click()
  await app.button(/^T: .*wrong/).click()
  await app.button(/^T: .*blank/).click()
  keyCount += await markSheets(app, sheets.slice(10), mistakesOn)

  expect(keyCount).toBe(1 + 28 + 2 + 2 + 48 * 2)
  expect(keyCount).toBeLessThanOrEqual(150)
  await expect(page.getByText('28 of 30 marked: 510 right, 2 wrong')).toBeVisible()
  await expectAccessible(app)
  const expected = [
    { right: 18, wrong: 2, blank: 0 },
    ...Array(24).fill({ right: 18, wrong: 0, blank: 2 }),
    ...Array(3).fill({ right: 20, wrong: 0, blank: 0 }),
    ...Array(2).fill({ right: 0, wrong: 0, blank: 0 }),
  ]
  expect(await figuresOf(app, classId)).toEqual(expected)

  await test.step('a code finds a stray sheet, and a misread one finds none', async () => {
    await page.keyboard.type('/DDD-DDF\n')
    await expect(page.getByRole('alert')).toContainText('“DDD-DDF” is not a sheet’s code')
    await page.getByLabel('Sheet code').fill(sheets[0].code.toLowerCase().replace('-', ' '))
    await page.keyboard.press('Enter')
    const [{ a, b }] = sheets[0].questions
    await expect(app.button(`A: ${a} × ${b} = ${a * b}, wrong, wrote 999`)).toBeVisible()
    await page.keyboard.type('aa\n')
    await expect(page.getByText('Saved Pupil 1: 19 right, 1 wrong. Now: Pupil 2.')).toBeVisible()
    expected[0] = { right: 19, wrong: 1, blank: 0 }
  })

  await test.step('by touch alone, where a double tap marks no second sheet', async () => {
    await app.button('Take the marks back').click()
    await app.button(/^Pupil 29 skipped/).click()
    await app.button(/^C:/).click()
    for (const digit of '997') await app.button(digit).click()
    await app.button(/^S:/).click()
    await app.button('Blank from S on').click()
    await app.button('Save and next').dblclick()
    await expect(page.getByText('Saved Pupil 29: 17 right, 1 wrong')).toBeVisible()
    expected[1] = { right: 0, wrong: 0, blank: 0 }
    expected[28] = { right: 17, wrong: 1, blank: 2 }
  })

  await test.step('a held Enter marks one sheet, and an impossible day none', async () => {
    await page.getByLabel('Done on').fill('2020-01-01')
    for (const key of ['Enter', 'Enter']) await new Hands(app).key(key)
    await expect(page.getByRole('alert')).toContainText('cannot have been done before it was made')
    await app.reload(page.url().split('#')[1])
    await app.button(/^Pupil 1 /).click()
    for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
    await expect(page.getByText('Now: Pupil 2.')).toBeVisible()
  })
  await test.step('End keeps the answer just typed, and a double press of Enter saves no second sheet', async () => {
    await app.button(/^Pupil 1 /).click()
    await page.keyboard.type('7')
    await expect(page.getByText('First press the question’s letter.')).toBeVisible()
    await page.keyboard.type('r997')
    await expect(app.button(/^Blank from S on/)).toBeVisible()
    await page.keyboard.press('End')
    await expect(app.button(/^R: .*wrong, wrote 997/)).toBeVisible()
    await pressTwice(page, 'Enter')
    await expect(
      page.getByText(/Saved Pupil 1: 17 right, 2 wrong, 1 blank. Now: Pupil 2. A double press counts once/),
    ).toBeVisible()
    expected[0] = { right: 17, wrong: 2, blank: 1 }
  })
  expect(await figuresOf(app, classId)).toEqual(expected)
})

test('sheets and their key print for 40 children, whatever their names', async ({ app }) => {
  const { id: classId, students } = await openPaper(app, [...pupils(37), `${LONG_NAME},`, '李伟,', 'نور,حداد'])
  const { page } = app
  for (const [paper, size, count, keyPages] of [
    ['A4', 'A4', 20, 4],
    ['Letter', 'letter', 26, 5],
  ]) {
    await app.button(paper).click()
    await app.button(String(count)).click()
    await page.getByRole('switch', { name: 'Missing numbers' }).click()
    await expect(page.locator('.sheet').first().locator('.question')).toHaveCount(count)
    await expectPagesToFit(app, '.key, .key li, .questions li')
    const path = await savePdf(app, `${paper}.pdf`)
    const pages = pagesOf(path)
    expect([pages.length, paperOf(path)]).toEqual([40 + keyPages, size])

    const sheets = sheetsAmong(pages, 'Otters')
    const names = sheets.map(({ name }) => name.replaceAll('- ', '-'))
    expect(names).toEqual(expect.arrayContaining([LONG_NAME, '李伟', expect.stringMatching(/نور|رون/)]))
    expect(new Set(sheets.map(({ code }) => code)).size).toBe(40)
    const key = pages.slice(40).join(' ')
    for (const { code, questions } of sheets) {
      expect(questions.filter(({ a, b }) => a * b === 12 && a + b === 7)).toHaveLength(1)
      const answers = key.slice(key.indexOf(code)).match(/\d+ × \d+ = \d+/g)
      expect(answers.slice(0, count)).toEqual(questions.map(({ a, b }) => `${a} × ${b} = ${a * b}`))
    }
  }

  await page.getByRole('combobox', { name: 'Pages' }).selectOption('Answer key only')
  for (const count of [10, 16, 20]) {
    await app.button(String(count)).click()
    await expect(page.locator('.key').first().locator('li')).toHaveCount(count)
    await expectPagesToFit(app, '.key, .key li')
  }

  await test.step('one sheet for a group, on given facts, and printed again for the photocopier', async () => {
    const studentIds = students.slice(0, 3).map(({ id }) => id)
    await app.reload(`/desk/${classId}/paper?studentIds=${studentIds}&facts=8x7,nonsense`)
    await app.button('One sheet for all').click()
    await app.button('Choose facts').click()
    await app.button('6×9').click()
    await expectAccessible(app)
    await app.button('Done').click()
    const group = await printSheets(app)
    expect(group.map(({ questions }) => questions)).toEqual(Array(3).fill(group[0].questions))
    expect(group[0].questions.filter(({ a, b }) => [54, 56].includes(a * b))).toHaveLength(4)

    await app.button('Print again').first().click()
    await page.getByRole('switch', { name: 'One copy only' }).click()
    await expectAccessible(app)
    const pages = pagesOf(await savePdf(app, 'master.pdf'))
    expect(pages).toEqual([expect.stringContaining('Name'), expect.stringContaining('Answer key')])
    expect(sheetsAmong(pages, 'Otters')[0].questions).toEqual(group[0].questions)
  })

  await test.step('a lesson takes in sheets that were printed before it, and passes over the absent', async () => {
    await app.call('lessons.start', { classId, facts: [], absentIds: [students[0].id] })
    await app.reload(`/desk/${classId}/paper`)
    await app.button('Use in this lesson').first().click()
    await expect(page.getByText('In this lesson.')).toBeVisible()
    await app.button('Mark').first().click()
    await expect(app.button('Pupil 1 skipped')).toBeVisible()
    await expect(page.getByText('Now: Pupil 2.')).toBeVisible()
  })

  await test.step('a cancelled job leaves nothing to mark', async () => {
    await app.button('All worksheets').click()
    await app.electron.evaluate(async ({ dialog }) => void (dialog.showSaveDialog = async () => ({ canceled: true })))
    await app.button('Save as PDF').click()
    const arePutAway = async () => (await app.call('paper.sets', { classId })).map(({ isPutAway }) => isPutAway)
    await expect.poll(arePutAway).toEqual([true, false, false, false])
  })
})
