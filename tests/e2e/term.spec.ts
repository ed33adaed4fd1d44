import { range } from '../../src/core/lists'
import { factsNamedIn, faultsInReport, tableOf, truthOf } from '../support/claims-model'
import {
  CHECK_DAYS,
  checksOf,
  countOf,
  dayIn,
  meanOf,
  middleOf,
  TERM,
  termFile,
  truthOfDivision,
  truthOn,
  weeklyMsOf,
} from '../support/term-model'
import { expect, test, type App } from './support/app'
import { expectPagesToFit, pagesOf, savePdf } from './support/pdf'

const [HALF_TERM, LAST_DAY] = [dayIn(6, 0), dayIn(11, 4)]
/** The weakest child's weekly scores on paper, against a goal of 16 in the last week. */
const PROBES = [5, 9, 7, 9, 12, 9, 10, 11, 12]

const seconds = (ms) => `${(ms / 1000).toLocaleString('en', { maximumFractionDigits: 1 })} s`
const rowsOf = (table) =>
  table.evaluateAll((rows) =>
    rows.map(({ cells }) => [...cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())),
  )

async function openSchool(app: App) {
  expect(app.cli('import-answers', app.folder.write('term.csv', termFile())).stderr).toBe('')
  await app.launch()
  for (const { id: classId, name } of await app.call('classes.list')) {
    const { set, children } = TERM.find((one) => one.name === name)
    await app.call('classes.setDeck', { classId, deck: set })
    await app.call('students.add', { classId, students: [{ given: children.at(-1).name, family: '' }] })
  }
  return app.call('classes.list')
}

async function expectTables(app: App, { set, children }, truthOfChild) {
  const truths = children.map((child) => ({ name: child.name, ...truthOfChild(child) }))
  const knownIn = ({ of }, facts) => countOf(facts, (fact) => of(fact).isKnown)
  const squares = app.page.locator('button.standing')
  const shown = async () =>
    (await squares.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).map((label) =>
      /^(\w+), \D*(\d+).*?: (\d+) of (\d+) known/.exec(label).slice(1).join(' '),
    )
  const counted = truths.flatMap((truth) =>
    range(2, set.upTo).map((table) => {
      const facts = tableOf(table, set)
      return `${truth.name} ${table} ${knownIn(truth, facts)} ${facts.length}`
    }),
  )
  await expect.poll(shown).toEqual(counted)
  await expect(app.page.locator('.children-by-tables thead button span')).toHaveText(
    range(2, set.upTo).map(
      (table) => `${countOf(truths, ({ tables }) => tables.includes(table))} of ${children.length}`,
    ),
  )
  const totals = (await rowsOf(app.page.locator('.children-by-tables tbody tr'))).map((cells) => cells.slice(-3, -1))
  expect(totals.slice(0, -1)).toEqual(
    truths
      .slice(0, -1)
      .map((truth) => [`${truth.tables.length}`, `${knownIn(truth, truth.own)} of ${truth.own.length}`]),
  )
}

async function expectLowest(app: App, { children }) {
  const secureOf = (child) => countOf(truthOf(child).own, (fact) => truthOf(child).of(fact).state === 'secure')
  const cards = await app.page.getByRole('region', { name: 'Who needs you most' }).getByRole('listitem').allInnerTexts()
  const named = cards.map((text) => children.find(({ name }) => text.startsWith(name)))
  expect(cards.map((text) => Number(/(\d+) of \d+ secure/.exec(text)[1]))).toEqual(named.map(secureOf))
  const all = children.slice(0, -1).map(secureOf)
  expect(named.length).toBeGreaterThan(1)
  expect(named.map(secureOf)).toEqual(all.sort((one, other) => one - other).slice(0, named.length))
}

async function expectTomorrow(app: App, { children }) {
  const truths = children.map(truthOf)
  const needOf = (fact) => countOf(truths, ({ of }) => of(fact).state === 'needs-work')
  const text = await app.page.getByRole('region', { name: 'Teach the whole class' }).innerText()
  const shown = [...text.matchAll(/(\d+\s×\s\d+)\s=\s\d+\s+Needs work for (\d+) of/g)]
  const most = truths[0].own.map(needOf).sort((one, other) => other - one)
  expect(shown.map(([, , count]) => Number(count))).toEqual(most.slice(0, 3))
  expect(shown.map(([, fact]) => needOf(factsNamedIn(fact)[0]))).toEqual(most.slice(0, 3))
}

async function expectChecks(app: App, { children }) {
  const latest = children.map((child) => checksOf(child).at(-1))
  const columns = [
    latest,
    ...CHECK_DAYS.map((day) => children.map((child) => checksOf(child).find((one) => one.day === day))),
  ]
  const scores = columns.map((checks) => checks.flatMap((check) => check?.score ?? []))
  const fullMarks = (sat) => `${Math.round((100 * countOf(sat, (score) => score === 25)) / sat.length)}%`
  const counted = [
    ['Mean score', ...scores.map(meanOf)],
    ['On full marks', ...scores.map(fullMarks)],
    ['Sat it', ...scores.map(({ length }) => `${length}`)],
    ...children.map(({ name }, row) => [
      name,
      ...columns.map((checks, index) => `${checks[row]?.score ?? (index ? '' : 'Not sat')}`),
    ]),
  ]
  await expect.poll(() => rowsOf(app.page.locator('.score-grid tbody tr'))).toEqual(counted)

  const lost = latest.flatMap((check) => check?.lost ?? [])
  const marksOn = (fact) => countOf(lost, (one) => one === fact)
  const listed = await app.page
    .getByRole('region', { name: 'Facts that lost most marks' })
    .getByRole('listitem')
    .allInnerTexts()
  const most = [...new Set(lost)].map(marksOn).sort((one, other) => other - one)
  expect(listed.map((text) => Number(/(\d+) marks?/.exec(text)[1]))).toEqual(most.slice(0, 8))
  expect(listed.map((text) => marksOn(factsNamedIn(text)[0]))).toEqual(most.slice(0, 8))
  return counted
}

async function expectFluency(app: App, { children }) {
  const timed = children.slice(0, -1)
  const paceText = (weeks) => `${seconds(weeks.at(-1))} ${seconds(weeks[0])} at first`
  const fluent = timed.map(truthOf).map(({ own, of }) => countOf(own, (fact) => of(fact).isKnown && of(fact).wasTimed))
  const size = truthOf(timed[0]).own.length
  const rows = async () => (await rowsOf(app.page.locator('.fluency-table tbody tr'))).map((cells) => cells.slice(0, 3))
  await expect
    .poll(rows)
    .toEqual([
      ...timed.map((child, row) => [
        child.name,
        `${fluent[row]} of ${size}`,
        paceText(weeklyMsOf(child).filter(Boolean)),
      ]),
      [children.at(-1).name, 'Not timed', 'Not timed'],
    ])
  const weeks = range(0, 11).map((week) => middleOf(timed.map((child) => weeklyMsOf(child)[week]).filter(Boolean)))
  await expect(app.page.locator('.key-figures dd')).toHaveText([
    `${middleOf(fluent)} of ${size}`,
    `${countOf(fluent, (count) => count === size)} of ${children.length} children`,
    paceText(weeks),
  ])
  await expect(app.page.locator('.day-chart .number')).toHaveText(weeks.map((ms) => seconds(ms).slice(0, -2)).reverse())
}

function headsRowOf(name, children) {
  const signed = (mean) => mean.replace('-', '−').replace(/^(?=[1-9]|0\.[1-9])/, '+')
  const [before, now] = [dayIn(5, 6), LAST_DAY].map((day) => children.map((child) => truthOn(child, day).tables.length))
  const sat = children
    .map((child) => checksOf(child, HALF_TERM).map(({ score }) => score))
    .filter(({ length }) => length)
  const again = sat.filter(({ length }) => length > 1)
  const gain = `${signed(meanOf(again.map((scores) => scores.at(-1) - scores[0])))} (${again.length})`
  const full = countOf(sat, (scores) => scores.at(-1) === 25)
  const check =
    sat.length > 0 ? [meanOf(sat.map((scores) => scores.at(-1))), gain, sat.length, full] : ['–', '–', 0, '–']
  const practising = countOf(children, ({ rows, divisions }) =>
    [...rows, ...divisions].some(({ date }) => date > dayIn(10, 4)),
  )
  const change = signed(meanOf(now.map((count, index) => count - before[index])))
  return [name, meanOf(now), change, ...check, practising, 'of', children.length].join(' ')
}

test('three classes go through a term, and every figure is a plain count of their answers', async ({ app }) => {
  const stored = await openSchool(app)
  const { page } = app
  const idOf = (name) => stored.find((one) => one.name === name).id
  const open = (name) => app.reload(`/desk/${idOf(name)}`)

  for (const schoolClass of TERM) {
    const { name, set, children, hasChecks } = schoolClass

    await test.step(`${name}: who has their tables and who needs her most, with no click`, async () => {
      await open(name)
      await expectTables(app, schoolClass, truthOf)
      await expectLowest(app, schoolClass)
      if (!set.withDivision) return
      await app.button('÷ Division').click()
      await expectTables(app, schoolClass, truthOfDivision)
      await app.button('× Multiplication').click()
    })

    await test.step(`${name}: fluency, and tomorrow's lesson, in one click each`, async () => {
      await app.link('Fluency').click()
      await expectFluency(app, schoolClass)
      await app.link('Plan').click()
      await expectTomorrow(app, schoolClass)
    })

    if (hasChecks)
      await test.step(`${name}: ready for June, in one click, and the same on paper`, async () => {
        await open(name)
        await app.link('Checks').click()
        const rows = await expectChecks(app, schoolClass)
        await app.button('Print').click()
        const [text] = pagesOf(await savePdf(app, `checks-${name}.pdf`))
        expect(text).toContain(rows.flat().filter(Boolean).join(' '))
      })

    await test.step(`${name}: a page for a parent in one click, and every child's is true`, async () => {
      await open(name)
      await page.getByRole('row', { name: children[9].name }).getByRole('link').last().click()
      await expect(page.locator('.print-panel .sheet').first()).toContainText(children[9].name)

      await app.reload(`/desk/${idOf(name)}/reports?kind=students`)
      if (set.upTo === 12) await expectPagesToFit(app, '.map, .beside')
      const pages = pagesOf(await savePdf(app, `reports-${name}.pdf`))
      for (const child of children) {
        const [front, division] = pages.filter((text) => text.includes(` ${child.name} `))
        const faults = faultsInReport(front.replace(/(\d+) \1 ×/, ''), truthOf(child))
        expect(faults, front).toEqual([])
        const latest = checksOf(child).at(-1)
        expect(/Latest check (\d+) ?out of 25/.exec(front)?.[1]).toBe(latest && `${latest.score}`)
        if (child.divisions.length === 0) continue
        const { own, of } = truthOfDivision(child)
        expect(division).toContain(`Facts secure 0 to ${countOf(own, (fact) => of(fact).state === 'secure')} of the 45`)
      }
    })
  }

  await test.step('a goal for the weakest child', async () => {
    const { id: classId, students } = stored.find(({ name }) => name === 'Herons')
    const studentId = students.find(({ given }) => given === TERM[0].children[9].name).id
    for (const [week, right] of PROBES.entries())
      await app.call('probes.markPaper', { classId, day: dayIn(week, 3), scores: [{ studentId, right }] })
    const goal = { set: TERM[0].set, minutes: 1, target: 16, byDay: dayIn(11, 3), fromDay: null }
    await app.call('goals.set', { studentId, goal })
    await app.reload(`/desk/${classId}/fluency`)
    await app.link('Change the teaching').click()
    await expect(page.locator('.key-figures').first().locator('dd')).toHaveText([/^7 /, /^12 /, /^16 /])
    // From 7 in the third week to 16 in the twelfth, the line rises by one a week.
    const against = PROBES.map((right, week) =>
      week < 3 ? ['', 'Baseline'] : [`${week + 5}`, right < week + 5 ? 'Below the line' : 'On or above'],
    )
    const rows = await rowsOf(page.getByRole('table').first().locator('tbody tr'))
    expect(rows.map((cells) => cells.slice(-2))).toEqual(against.reverse())
  })

  await test.step('the page for the head, since half term', async () => {
    const path = app.folder.file('head.pdf')
    expect(app.cli('report', '--kind', 'school', '--from', HALF_TERM, '--to', LAST_DAY, '--out', path).status).toBe(0)
    const [text, ...more] = pagesOf(path)
    const everyone = TERM.flatMap(({ children }) => children)
    for (const { name, children } of [...TERM, { name: '', children: everyone }])
      expect(text).toContain(headsRowOf(name, children))
    const counts = TERM.flatMap(({ children }) =>
      range(2, 12).map((table) => countOf(children, (child) => truthOf(child).tables.includes(table))),
    )
    expect(text).toContain(counts.join(' '))
    expect([more, everyone.filter(({ name }) => text.includes(name))]).toEqual([[], []])
  })
})
