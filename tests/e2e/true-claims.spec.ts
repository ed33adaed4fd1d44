import { PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import {
  ALL,
  answers,
  answersFileOf,
  child,
  factsNamedIn,
  faultsInReport,
  HARD,
  seededChild,
  truthOf,
} from '../support/claims-model'
import { expect, test, type App } from './support/app'
import { expectPagesToFit, pagesOf, savePdf } from './support/pdf'
import { expectAccessible } from './support/screen'

const others = ALL.filter((fact) => !HARD.includes(fact))
const CHILDREN = [
  child('Ben', [
    ...answers(others.slice(0, 15), [3], { activity: 'check' }),
    ...answers(HARD, [3], { activity: 'check', outcome: 'blank', ms: null }),
  ]),
  child('Oscar', answers(ALL, [1, 2], { ms: 9000 })),
  child(
    'Mia',
    [...answers(['6x9', '8x8'], [1, 2, 3], { outcome: 'wrong' }), ...answers(['2x5'], [4])],
    PRESETS.twoFiveTen,
  ),
  child('Hana', [
    ...answers(['2x9'], [1, 2, 3], { isAssisted: true }),
    ...answers(['3x4'], [3], { activity: 'paper', outcome: 'blank', ms: null }),
  ]),
  ...range(1, 14).map((number) => seededChild(`Pupil${String.fromCharCode(96 + number)}`, number)),
]

async function openClass(app: App) {
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFileOf(CHILDREN))).stderr).toBe('')
  await app.launch()
  const [{ id: classId, students }] = await app.call('classes.list')
  for (const { id: studentId, given } of students) {
    const { set, isTimed } = CHILDREN.find(({ name }) => name === given)
    await app.call('students.setOwnSet', { studentId, ownSet: set })
    if (!isTimed) await app.call('students.setQuickLimit', { studentId, quickMs: null })
  }
  await app.reload(`/desk/${classId}`)
  return classId
}

test('no desk page and no printout claims more than the answers show', async ({ app }) => {
  const classId = await openClass(app)
  const { page } = app
  const rowOf = (name) => page.getByRole('row', { name })

  await test.step('children by tables', async () => {
    const truths = CHILDREN.map((one) => ({ name: one.name, ...truthOf(one) }))
    const knownAmong = ({ of }, facts) => facts.filter((fact) => of(fact).isKnown).length
    const tableOf = (a) => range(2, 10).map((b) => `${Math.min(a, b)}x${Math.max(a, b)}`)
    await rowOf('Ben').waitFor()
    const labels = await page.locator('button.standing').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))
    const shown = labels.map((label) => /^(\w+), (\d+) times.*?: (\d+) of 9 known/.exec(label).slice(1).join(' '))
    const counted = truths.flatMap((truth) =>
      range(2, 10).map((table) => `${truth.name} ${table} ${knownAmong(truth, tableOf(table))}`),
    )
    expect(shown.sort()).toEqual(counted.sort())

    const haveSevens = truths.filter(({ tables }) => tables.includes(7)).map(({ name }) => name)
    expect(haveSevens.length).toBeGreaterThan(0)
    const sevens = app.button(`7s: known by ${haveSevens.length} of ${CHILDREN.length}`)
    await sevens.click()
    await expect(page.locator('tbody th').first()).not.toHaveText('Hana')
    await sevens.click()
    await expect(page.getByRole('columnheader', { name: /^7s/ })).toHaveAttribute('aria-sort', 'descending')
    expect((await page.locator('tbody th').allInnerTexts()).slice(0, haveSevens.length).sort()).toEqual(haveSevens)

    const lowest = await page.getByRole('region', { name: 'Who needs you most' }).getByRole('listitem').allInnerTexts()
    expect(lowest).toHaveLength(5)
    for (const text of lowest) {
      const truth = truths.find(({ name }) => name === text.split('\n')[0])
      const secure = truth.own.filter((fact) => truth.of(fact).state === 'secure')
      expect(text).toContain(`${secure.length} of ${truth.own.length} secure`)
    }
    await expectAccessible(app)

    await app.button(/^Oscar, 7 times table: 0 of 9 known. 9 are right, but slow$/).click()
    await app.button(/^8 × 7/).click()
    await expect(page.getByRole('dialog').last().locator('tbody tr')).toHaveCount(2)
    await page.keyboard.press('Escape')
    await app.button('Close').click()
  })

  await test.step('the class grid, as things stand now', async () => {
    await app.goTo('Progress', 'Class grid')
    for (const fact of HARD) {
      const states = CHILDREN.map((one) => truthOf(one).of(fact).state).filter((state) => state !== 'not-asked')
      const count = states.filter((state) => state === 'needs-work').length
      const name = `^${fact.replace('x', ' × ')}: needs work for ${count} of ${states.length} children asked`
      await expect(app.button(new RegExp(name))).toBeVisible()
    }
  })

  await test.step('the class list', async () => {
    await expect(rowOf('Ben')).toContainText(/15 of 15\s*10 not answered.*timed out/)
    await expect(rowOf('Oscar')).toContainText('No misses; slow on 45 facts')
    for (const one of CHILDREN) {
      const [text, { hasMiss, urgencies, of }] = [await rowOf(one.name).innerText(), truthOf(one)]
      if (/No misses$/.test(text)) expect([hasMiss, urgencies], text).toEqual([false, []])
      expect(
        factsNamedIn(text).filter((fact) => !of(fact).isMissed && !of(fact).isTimedOut),
        text,
      ).toEqual([])
    }
    await expectAccessible(app)
  })

  await test.step('Tomorrow', async () => {
    await app.goTo('Plan', 'Tomorrow')
    const ready = CHILDREN.filter((one) => truthOf(one).isReady).map(({ name }) => name)
    expect(ready.length).toBeGreaterThan(0)
    const chips = page.getByRole('region', { name: 'Ready for the next table' }).getByRole('link')
    await expect(chips).toHaveCount(ready.length)
    for (const name of ready) await expect(chips.filter({ hasText: name })).toBeVisible()
  })

  await test.step('a child’s page, and a sitting with blanks', async () => {
    await app.reload(`/desk/${classId}`)
    await app.link('Hana').click()
    await app.button(/^2 × 9: Only with help so far; after help 3 of 3/).click()
    await expect(page.getByRole('dialog')).toContainText('Only with help so far')
    await page.keyboard.press('Escape')
    await app.button('Previous child').click()
    await expect(page.getByRole('region', { name: 'Ran out of time' })).toContainText('7 × 8: ran out of time')
    await expect(page.getByText('Not answered: 10 facts')).toBeVisible()
    await expectAccessible(app)

    await page.getByRole('combobox', { name: 'Activity' }).selectOption('paper')
    await expect(page.locator('.who')).toContainText('No answers in this filter')
    await app.button('Report').click()
    await expect(page.getByText('The filter that you set on the results does not apply here.')).toBeVisible()

    await app.goTo('Progress', 'History')
    await expect(page.getByRole('link', { name: /Hana/ })).toContainText(/\d+ not answered/)
  })

  async function print(kind, parts) {
    await app.reload(`/desk/${classId}/reports?kind=${kind}`)
    await app.button('Letter').click()
    await page.locator('.sheet.letter').first().waitFor()
    await expectPagesToFit(app, parts)
    const pages = pagesOf(await savePdf(app, `${kind}.pdf`))
    return (name) => pages.find((text) => text.includes(` ${name} `)) ?? ''
  }

  await test.step('the printouts', async () => {
    await print('class', '.map, .grid, .beside, td, section')
    const reportOf = await print('students', '.map, .beside')
    const noteOf = await print('home', '.practise li, .words')
    const certificateOf = await print('tableCertificate', '.words')
    for (const one of CHILDREN) {
      const [truth, report, note] = [truthOf(one), reportOf(one.name), noteOf(one.name)]
      // The grid's corner sign would read as a fact between the numbers beside it.
      expect(faultsInReport(report.replace(/(\d+) \1 ×/, ''), truth), report).toEqual([])
      const news = note.slice(0, note.indexOf('facts to practise'))
      expect(
        factsNamedIn(news).filter((fact) => !truth.own.includes(fact)),
        note,
      ).toEqual([])
      const tables = /Knows the whole (.*?) times table/.exec(note)?.[1].match(/\d+/g) ?? []
      expect(tables.map(Number), note).toEqual(truth.tables)
      expect(certificateOf(one.name) !== '', one.name).toBe(truth.tables.length > 0)
    }
    expect(reportOf('Ben')).toContain('Time ran out on 10 questions')
    expect(reportOf('Mia')).toContain('it leaves out 6 answers on others.')
  })
})
