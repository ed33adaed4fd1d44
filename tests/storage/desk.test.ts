import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { summariseJudged } from '../../src/core/learning/fact-summary'
import { NO_FILTER } from '../../src/core/learning/filter'
import { REASONS } from '../../src/core/learning/habits'
import { range } from '../../src/core/lists'
import { claimsOf } from '../../src/main/server/log/claims'
import { recordClaims } from '../../src/main/server/record/evidence'
import { correct, correctionsIn, undoCorrection } from '../../src/main/server/record/corrections'
import { activitiesIn, historiesOf } from '../../src/main/server/figures/history'
import { outlooksOf } from '../../src/main/server/figures/predictor'
import { editStudent } from '../../src/main/server/school/roster'
import { createSampleClass } from '../../src/main/server/school/sample-class'
import { checksOf } from '../../src/main/server/figures/checks'
import { eraseStudent } from '../../src/main/server/school/students'
import { answersBehind, classProgress, classTrends, occasionsIn, summaryOfOccasion } from '../support/figures'
import { typed } from '../support/progress'
import { DAY_MS, openSchool } from '../support/school'

function openClass() {
  const school = openSchool()
  const { store } = school
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben', 'Cy'])

  async function sit(studentId, answers, activity = 'practice') {
    const check = activity === 'check' ? { kind: 'own-timed', questionCount: 2 } : null
    const sitting = { id: randomUUID(), classId, studentId, activity, check }
    const responses = answers.split(' ').map((text) => {
      const { kind, fact, shown, given, outcome } = typed(`${text}@1`)
      return { kind, fact, shown, given, outcome, studentId }
    })
    await school.saveStep({ sitting, number: 1, evidence: { responses, help: [] }, isLast: true })
    return sitting.id
  }
  const scores = (filter = NO_FILTER) =>
    classProgress(store, classId, null, filter).map(
      ({ progress: { accuracy } }) => `${accuracy.right}/${accuracy.outOf}`,
    )
  const move = (occasionId, studentId, toStudentId) => correct(store, { classId, occasionId, studentId, toStudentId })
  const latest = () => occasionsIn(store, classId, NO_FILTER, 10)[0].id
  return { ...school, classId, ids, sit, scores, move, latest }
}

test('a filter narrows by day, table and activity', async () => {
  const { store, classId, clock, ids, sit, scores } = openClass()
  await sit(ids[0], '7x8=54 3x4')
  clock.nowMs += DAY_MS
  await sit(ids[0], '8x7 2x2', 'check')
  const adaWith = (filter) => scores({ ...NO_FILTER, ...filter })[0]
  expect(
    [
      {},
      { to: '2026-03-10' },
      { from: '2026-03-11' },
      { table: 8 },
      { activity: 'check', table: 7 },
      { from: '2027-01-01' },
    ].map(adaWith),
  ).toEqual(['3/4', '1/2', '2/2', '1/2', '1/1', '0/0'])
  expect(activitiesIn(store, classId)).toEqual(['check', 'practice'])
})

test('every figure of a class is the count of the answers behind it', () => {
  const { store } = openSchool()
  const classId = createSampleClass(
    store,
    'Sample',
    range(1, 4).map((n) => ({ given: `Child ${n}`, family: '' })),
  )
  const [{ student, progress }] = classProgress(store, classId)
  const fromLog = [...historiesOf(store, student.id, NO_FILTER)].map(([fact, all]) => [
    fact,
    summariseJudged(fact, all),
  ])
  expect(Object.fromEntries(fromLog)).toEqual(progress.summaries)

  for (const filter of [NO_FILTER, { from: '2026-02-15', to: '2026-03-01', table: 7, activity: 'sample' }]) {
    const trends = classTrends(store, classId, null, filter)
    classProgress(store, classId, null, filter).forEach(({ student, progress }, index) => {
      const behind = (query) => answersBehind(store, { studentIds: [student.id], filter, ...query })
      const { right, total } = behind({ only: 'counted' })
      expect(total).toBeGreaterThan(0)
      expect(progress.accuracy).toEqual({ right, outOf: total })
      for (const reason of REASONS) expect(progress.reasons[reason], reason).toBe(behind({ reason }).total)

      const { points } = trends[index]
      expect(progress.bands).toMatchObject(points.at(-1).bands)
      expect(points.reduce((sum, { accuracy }) => sum + accuracy.outOf, 0)).toBe(total)
    })
  }
})

test('a check under the wrong name moves with its score, is undone, and moves again without doubling', async () => {
  const {
    store,
    classId,
    ids: [ada, ben, cy],
    sit,
    scores,
    move,
    count,
  } = openClass()
  const chanceOf = (studentId) => outlooksOf(store, studentId, ['7x8'])[0].chance
  const sittingId = await sit(ada, '7x8=54 3x4', 'check')
  const correctionId = move(sittingId, ada, ben)
  expect(scores()).toEqual(['0/0', '1/2', '0/0'])
  expect([checksOf(store, ada), checksOf(store, ben)]).toMatchObject([[], [{ right: 1, asked: 2 }]])
  expect(chanceOf(ada)).toBe(chanceOf(cy))
  expect(chanceOf(ben)).not.toBe(chanceOf(cy))
  expect(correctionsIn(store, classId)).toMatchObject([
    { id: correctionId, activity: 'check', rowCount: 2, fromIds: [ada], toIds: [ben] },
  ])

  undoCorrection(store, correctionId)
  expect(scores()).toEqual(['1/2', '0/0', '0/0'])
  expect(correctionsIn(store, classId)).toEqual([])
  expect(() => undoCorrection(store, correctionId)).toThrow('cannot be undone')

  move(sittingId, ada, ben)
  expect(() => move(sittingId, ada, ben)).toThrow('already been moved')
  expect(count('answers')).toBe(4)
  eraseStudent(store, ada)
  expect(scores()).toEqual(['1/2', '0/0'])
  expect(checksOf(store, ben)).toHaveLength(1)
})

test('corrections that build on each other are undone last first, even with the clock set back', async () => {
  const {
    store,
    classId,
    clock,
    ids: [ada, ben, cy],
    sit,
    scores,
    move,
    latest,
  } = openClass()
  const first = move(await sit(ada, '7x8'), ada, ben)
  clock.nowMs -= DAY_MS
  const second = move(latest(), ben, cy)
  const third = move(latest(), cy, null)
  expect(scores()).toEqual(['0/0', '0/0', '0/0'])
  expect(correctionsIn(store, classId)).toMatchObject([{ id: third, toIds: [] }])
  expect(() => undoCorrection(store, first)).toThrow('undo the later change first')
  for (const id of [third, second, first]) undoCorrection(store, id)
  expect(scores()).toEqual(['1/1', '0/0', '0/0'])
})

test('two children who sat under each other’s names swap their answers and their sums', async () => {
  const { store, classId, ids, start, scores, move } = openClass()
  const [ada, ben] = ids
  editStudent(store, ben, { ownSet: PRESETS.twoFiveTen })
  expect(factsIn(PRESETS.twoFiveTen)).not.toContain('7x8')
  const table = await start({ classId, ids }, ['7x8 2x2', '3x5 9'], '4 6 8')
  const { gameId } = await table.play({
    type: 'ask',
    seat: 1,
    with: '7x8',
    for: '54',
  })
  const claim = {
    mode: 'race',
    multiply: false,
    roll: { target: [5], scoring: [1, 2, 3, 1, 2] },
    free: [2, 3],
    sum: '2+3',
    diceUsed: 2,
    outcome: 'right',
    hinted: false,
  }
  store.transaction(() => recordClaims(store, gameId, [{ ...claim, studentId: ben }]))
  expect(scores()).toEqual(['0/1', '0/0', '0/0'])

  move(gameId, ada, ben)
  const { summary, claims } = summaryOfOccasion(store, classId, gameId)
  expect(summary.missed).toMatchObject([{ fact: '7x8', by: [{ studentId: ben }] }])
  expect(claims).toEqual([{ studentId: ada, right: 1, outOf: 1 }])
  expect(claimsOf(store, ben)).toEqual([])
  // The fact is outside Ben's set, so for him it is kept and does not count.
  expect(scores()).toEqual(['0/0', '0/0', '0/0'])
  expect(correctionsIn(store, classId)[0].fromIds).toHaveLength(2)
})
