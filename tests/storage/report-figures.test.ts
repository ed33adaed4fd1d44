import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { endsOf } from '../../src/core/learning/growth'
import { reportOf } from '../../src/core/learning/report'
import { range } from '../../src/core/lists'
import { answersFile } from '../support/files'
import { openSchool } from '../support/school'

const row = (who, day, activity, [a, b], isRight) =>
  `${who},,2026-${day}T12:00:00Z,${activity},recall,${a}x${b},,${a * b + Number(!isRight)},${Number(isRight)},,`
const table = (who, a, ...days) => days.flatMap((day) => range(2, 10).map((b) => row(who, day, 'quiz', [a, b], true)))
const CHECK_FACTS = factsIn(PRESETS.upTo10)
  .slice(-25)
  .map((fact) => fact.split('x').map(Number))
const check = (who, day, right) => CHECK_FACTS.map((fact, index) => row(who, day, 'check', fact, index < right))

/** Today is 10 March. The checks hold no fact of the 2 or 3 times table. */
async function openTerm() {
  const { folder, served, window } = openSchool()
  const rows = [
    ...table('Otters,Ada', 2, '01-12', '01-13'),
    ...table('Otters,Ada', 3, '02-09', '03-09'),
    ...check('Otters,Ben', '02-02', 6),
    ...check('Otters,Ben', '03-02', 13),
    ...check('Herons,Cy', '01-20', 25),
  ]
  await served.command().call('command.importAnswers', { path: folder.write('term.csv', answersFile(...rows)) })
  const otters = (await window.call('classes.list')).find(({ name }) => name === 'Otters')
  async function reportOn(given, from, to) {
    const studentId = otters.students.find((one) => one.given === given).id
    const figures = await window.call('reports.ofChild', { classId: otters.id, studentId, period: { from, to } })
    return { ...figures, ...reportOf(figures, PRESETS.upTo10, figures.growth) }
  }
  const school = (from, to) => window.call('reports.ofSchool', { classId: null, period: { from, to } })
  return { window, reportOn, school }
}

test('a report is of what stood at the end of its period, and its growth starts from what stood before', async () => {
  const { reportOn } = await openTerm()
  const [winter, spring] = [await reportOn('Ada', null, '2026-02-28'), await reportOn('Ada', '2026-02-01', null)]
  expect([winter.news[0], winter.growth.secureBefore, winter.known]).toEqual([{ kind: 'tables', tables: [2] }, 0, 9])
  expect(winter.nextStep.kind).toBe('again')
  expect([spring.news[0], spring.growth.secureBefore, spring.known]).toEqual([
    { kind: 'tables', tables: [2, 3] },
    9,
    17,
  ])
  expect(spring.growth.points.map(({ bands }) => bands.secure)).toEqual([9, 9, 9, 9, 17])
  expect(endsOf(spring.growth), 'too few answers to compare').toBeNull()
})

test('a child who knows no table is led by their rise, and has only the checks of the period', async () => {
  const { reportOn } = await openTerm()
  const [whole, march] = [await reportOn('Ben', null, null), await reportOn('Ben', '2026-03-01', null)]
  expect(whole.news[0]).toEqual({ kind: 'rise', from: 24, to: 52 })
  expect([whole, march].map(({ checks }) => checks.map(({ right }) => right))).toEqual([[6, 13], [13]])
  expect(march.news[0]).toEqual({ kind: 'known', count: 6 })
})

test('the head’s figures are plain counts, and name no child', async () => {
  const { school } = await openTerm()
  const figures = await school('2026-02-01', null)
  expect(figures.classes).toMatchObject([
    { name: 'Herons', childCount: 1, meanTables: 0, satCount: 0, checkMean: null, practisingCount: 0 },
    {
      name: 'Otters',
      meanTables: 1,
      tablesChange: 0.5,
      satCount: 1,
      checkMean: 13,
      checkChange: 7,
      practisingCount: 1,
    },
  ])
  expect(figures.whole).toMatchObject({ childCount: 3, meanTables: 0.7, knowCounts: [1, 1, ...Array(9).fill(0)] })
  expect(JSON.stringify(figures)).not.toMatch(/Ada|Ben|Cy/)
  expect((await school(null, null)).whole).toMatchObject({ satCount: 2, checkMean: 19, fullMarksCount: 1 })
  expect((await school(null, '2026-01-21')).whole).toMatchObject({ meanTables: 0.3, checkMean: 25, practisingCount: 1 })
})

test('a period that ends before it starts is refused', async () => {
  const { window } = await openTerm()
  const period = { from: '2026-03-02', to: '2026-03-01' }
  expect(await window.refusal('reports.ofSchool', { classId: null, period })).toBe('badRequest')
})
