import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { factOf } from '../../src/core/facts/fact'
import { PRESETS } from '../../src/core/facts/fact-set'
import { knownTablesOf } from '../../src/core/learning/achievements'
import { classFactsOf, hardestOf } from '../../src/core/learning/class-figures'
import { homeNoteOf } from '../../src/core/learning/home-note'
import { reportOf } from '../../src/core/learning/report'
import { range } from '../../src/core/lists'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { figureHandlers } from '../../src/main/server/figures/handlers'
import { editStudent, listRosters } from '../../src/main/server/school/roster'
import { nextStepOf, openingOf, smallPrintOf } from '../../src/renderer/print/report/report-words'
import { causeLines } from '../../src/renderer/ui/progress/cause-wording'
import { factStateText } from '../../src/renderer/ui/progress/fact-wording'
import { insteadOfMisses, oftenSaidText } from '../../src/renderer/ui/progress/miss-wording'
import { ALL, answers, answersFileOf, child, faultsInReport, HARD, seededChild, truthOf } from '../support/claims-model'
import { SEEDED } from '../support/games'
import { openSchool } from '../support/school'

/** Imports the children, and gives the desk's figures. */
async function deskOf(children) {
  const { store, folder, addClass } = openSchool()
  const { classId } = addClass(
    'Otters',
    children.map(({ name }) => name),
  )
  await importAnswers(store, folder.write('answers.csv', answersFileOf(children)))
  for (const { id: studentId, given } of listRosters(store)[0].students) {
    const { set, isTimed } = children.find(({ name }) => name === given)
    editStudent(store, studentId, { ownSet: set, quickMs: isTimed ? 3000 : null })
  }
  const rows = await figureHandlers['progress.ofClass'](store, { classId, studentId: null })
  const plan = await figureHandlers['progress.plan'](store, { classId })
  store.close()
  return { rows, plan }
}

function reportText(row) {
  const report = reportOf(row, PRESETS.upTo10, { secureBefore: 0, points: [] })
  const [{ own }, { headline, lines, caveat }] = [report, openingOf(row, report)]
  const { step, how } = nextStepOf(report.nextStep)
  const causes = causeLines(own, own.set).map(({ text }) => text)
  return [headline, ...lines, caveat, step, how, smallPrintOf(own, row.progress), ...causes]
    .join(' ')
    .replace(/\s+/g, ' ')
}

test('ten time-outs reach the grid, the class list, Tomorrow, the report and the note for home', async () => {
  const check = answers(HARD, [3], { activity: 'check', outcome: 'blank', ms: null })
  const { rows, plan } = await deskOf([child('Ben', [...answers(ALL, [1, 2]), ...check])])
  const [{ progress }] = rows
  expect(progress.timedOut.toSorted()).toEqual(HARD)
  expect(factStateText(factOf('7x8'), progress)).toMatch(/Secure; 2 of 2; Slow; ran out of time$/)
  expect(plan.facts.map(({ fact, reason }) => HARD.includes(fact) && reason)).toEqual(Array(3).fill('timed-out'))
  expect([plan.groups.map(({ need }) => need.kind), plan.ready]).toEqual([['timed-out'], []])
  expect(reportText(rows[0])).toMatch(/Practise .* Time ran out on 10 questions/)

  const note = homeNoteOf(rows[0], PRESETS.upTo10)
  expect(note.goodNews[0]).toEqual({ kind: 'tables', tables: [2, 3, 4, 5, 10] })
  expect(note.goodNews.at(-1)).toEqual({ kind: 'rightCount', count: 90 })
  expect(note.facts.map(({ reason }) => reason)).toEqual(Array(3).fill('timed-out'))
})

test('a child who is slow on every fact is not ready, and has no certificate', async () => {
  const { rows, plan } = await deskOf([child('Oscar', answers(ALL, [1, 2], { ms: 9000 }))])
  expect([plan.ready, knownTablesOf(rows[0].progress, PRESETS.upTo10)]).toEqual([[], []])
  expect(plan.facts.map(({ reason }) => reason)).toEqual(Array(3).fill('slow'))
  expect(insteadOfMisses(rows[0].progress)).toBe('No misses; slow on 45 facts')
  expect(reportText(rows[0])).toContain('Oscar has 45 facts secure. Has given 90 right answers from memory. Practise')
})

test('a child who has moved to an easier set is not sent back to the old one', async () => {
  const old = answers(['6x9', '8x8'], [1, 2, 3], { outcome: 'wrong' })
  const { rows, plan } = await deskOf([child('Mia', [...old, ...answers(['2x5'], [4])], PRESETS.twoFiveTen)])
  expect([rows[0].progress.missed, rows[0].progress.toWorkOn, plan.groups]).toEqual([['6x9', '8x8'], [], []])
  expect(reportText(rows[0])).toMatch(/^Mia has made a start.* Try 2 × 5 again.* leaves out 6 answers/)
})

test('answers after a lesson stand apart, and one child does not speak for the class', async () => {
  const children = range(1, 26).map((number) =>
    child(`Pupil${number}`, answers(['2x9'], [1], { isAssisted: true, outcome: number > 4 ? 'right' : 'wrong' })),
  )
  children[0].rows.push(...answers(['7x8'], [1, 2], { outcome: 'wrong' }))
  const { rows } = await deskOf(children)
  const facts = classFactsOf(rows)
  expect(facts.find(({ fact }) => fact === '2x9')).toMatchObject({
    accuracy: { right: 0, outOf: 0 },
    afterHelp: { right: 22, outOf: 26 },
    bands: { 'needs-work': 4 },
    uncounted: { helped: 22, notAsked: 0 },
  })
  expect(hardestOf(facts).map((one) => [one.fact, oftenSaidText(one)])).toEqual([['7x8', '63 (1 child)']])
  const { progress } = rows.find(({ student }) => student.given === 'Pupil9')
  expect(factStateText(factOf('2x9'), progress)).toMatch(/: Only with help so far; after help 1 of 1$/)
})

test('no claim about any child breaks the rules of what we may claim', async () => {
  const seen = new Set()
  function checkChild(row, truth, plan, set) {
    const { student, progress } = row
    expect(faultsInReport(reportText(row), truth), reportText(row)).toEqual([])
    expect(progress.accuracy).toEqual(truth.score)
    expect(knownTablesOf(progress, set)).toEqual(truth.tables)
    expect(plan.ready.some(({ studentId }) => studentId === student.id)).toBe(truth.isReady)
    expect(progress.toWorkOn.map((fact) => truth.of(fact).urgency)).toEqual(truth.urgencies)
    expect(progress.missed.filter((fact) => !truth.of(fact).isMissed)).toEqual([])
    if (progress.missed.length + progress.timedOut.length === 0 && insteadOfMisses(progress) === 'No misses')
      expect([truth.hasMiss, truth.urgencies]).toEqual([false, []])
    for (const fact of truth.own) {
      const [text, { wasAsked, isSlow, state }] = [factStateText(factOf(fact), progress), truth.of(fact)]
      const claims = [/Not asked yet|Only seen in games/, /Slow/, /Secure/].map((words) => words.test(text))
      expect(claims, text).toEqual([!wasAsked, isSlow, state === 'secure'])
    }

    const note = homeNoteOf(row, set)
    const group = plan.groups.find(({ studentIds }) => studentIds.includes(student.id))
    const named = [
      ...note.facts.map(({ fact }) => fact),
      ...note.goodNews.flatMap(({ examples }) => examples ?? []),
      ...(group ? [...group.facts, ...group.deck] : []),
    ]
    expect(named.filter((fact) => !truth.own.includes(fact))).toEqual([])
    expect(note.goodNews.find(({ kind }) => kind === 'tables')?.tables ?? []).toEqual(truth.tables)
    const urgencies = note.facts.map(({ fact }) => truth.of(fact).urgency).filter((urgency) => urgency >= 0)
    expect(urgencies).toEqual(truth.urgencies.slice(0, 3))
    for (const { fact, reason } of note.facts) {
      const { isKnown, wasAsked } = truth.of(fact)
      expect([reason === 'fresh', reason === 'new']).toEqual([isKnown, !wasAsked])
      seen.add(reason)
    }
    seen.add(`ready ${truth.isReady}, knows all ${truth.knowsAll}`)
  }

  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const children = range(0, 11).map((number) => seededChild(`Pupil${number}`, seed + number))
      const { rows, plan } = await deskOf(children)
      for (const row of rows) {
        const one = children.find(({ name }) => name === row.student.given)
        checkChild(row, truthOf(one), plan, one.set)
      }
    }),
    { ...SEEDED, numRuns: 40 },
  )
  // All nine reasons to practise, and the three ways of being ready or not.
  expect(seen.size, [...seen].join()).toBe(12)
})
