import { randomUUID } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { factOf, productOf, keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { nextQuestion } from '../../src/core/learning/practice/next-question'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { needsOf } from '../../src/main/server/figures/progress'
import { rebuildSummaries, summariesOf } from '../../src/main/server/figures/summaries'
import { NO_FILTER } from '../../src/core/learning/filter'
import { learnerOf } from '../../src/main/server/play/sittings'
import { answersBehind, classProgress, occasionsIn, previewSheets } from '../support/figures'
import { root } from '../support/files'
import { DAY_MS, openSchool, testFolder } from '../support/school'

const ALL = factsIn(PRESETS.upTo10)
/** Easy ones, which nothing but their time-outs would single out. */
const LEFT = ['2x2', '2x5', '3x10', '5x5', '10x10']

/** Ben has every fact secure and quick, and then leaves five blank in a check. */
async function afterCheck(kind) {
  const school = openSchool()
  const { store, clock } = school
  const { classId, ids } = school.addClass('Otters', ['Ben'])
  const [studentId] = ids
  async function sit(activity, facts, response, check = null) {
    const responses = facts.map((fact) => ({
      studentId,
      kind: 'recall',
      fact: factOf(fact),
      shown: null,
      given: response.outcome === 'right' ? String(productOf(factOf(fact))) : null,
      ...response,
    }))
    const sitting = { id: randomUUID(), classId, studentId, activity, check }
    for (const [index, one] of responses.entries()) {
      const isLast = index === responses.length - 1
      await school.saveStep({ sitting, number: index + 1, evidence: { responses: [one], help: [] }, isLast })
    }
    clock.nowMs += DAY_MS
  }
  for (let day = 1; day <= 5; day += 1)
    await sit('practice', ALL, { outcome: 'right', firstKeyMs: 1500, totalMs: 2000 })
  await sit('check', LEFT, { outcome: 'blank' }, { kind, questionCount: LEFT.length })
  return { store, classId, studentId }
}

test.each([
  ['national', 5],
  ['own-untimed', 0],
])('blanks in a check of the kind %s make %i time-outs', async (kind, count) => {
  const { store, classId, studentId } = await afterCheck(kind)
  const [{ progress }] = classProgress(store, classId)
  expect([progress.timedOut.length, progress.timeOuts, progress.notAnswered]).toEqual([count, count, 5])
  expect(answersBehind(store, { studentIds: [studentId], only: 'timed-out' }).total).toBe(count)
  expect(occasionsIn(store, classId, NO_FILTER, 1)).toMatchObject([{ answerCount: 5, blankCount: 5, missCount: 0 }])
})

test('practice, paper and a short deck all bring back the facts that timed out', async () => {
  const { store, classId, studentId } = await afterCheck('national')
  const { knowledge, today } = learnerOf(store, classId, studentId)
  const turns = []
  while (turns.length < LEFT.length) {
    const { kind, fact, purpose } = nextQuestion({ seed: 1, isPlacement: false, turns }, knowledge, today)
    turns.push({ kind, fact: keyOf(fact), purpose, isRight: true })
  }
  expect(turns.map(({ kind, fact }) => `${kind} ${fact}`).sort()).toEqual(LEFT.map((fact) => `recall ${fact}`).sort())

  const order = {
    classId,
    studentIds: [studentId],
    isShared: false,
    count: 10,
    focus: [],
    withMissingNumbers: false,
    seed: 1,
  }
  const onPaper = previewSheets(store, order).sheets[0].questions.map(({ fact }) => keyOf(fact))
  expect(onPaper).toEqual(expect.arrayContaining(LEFT))

  const neediest = Object.entries(needsOf(store, [studentId], ALL)).sort(([, one], [, other]) => other - one)
  expect(
    neediest
      .slice(0, LEFT.length)
      .map(([fact]) => fact)
      .sort(),
  ).toEqual(LEFT.toSorted())
})

test('the first release’s rows export unchanged, and the figures drawn from them are rebuilt', () => {
  const [folder, stem] = [testFolder(), join(root, 'tests', 'fixtures', 'format-9')]
  copyFileSync(`${stem}.db`, folder.file('tablebrook.db'))
  const { store } = openSchool(folder)
  const studentIds = store.all('SELECT DISTINCT student_id AS id FROM fact_summaries').map(({ id }) => id)
  expect(studentIds.length).toBeGreaterThan(1)
  for (const id of studentIds) {
    const read = summariesOf(store, id)
    expect(read[0]).toHaveProperty('afterHelp')
    store.transaction(() => rebuildSummaries(store, id))
    expect(summariesOf(store, id)).toEqual(read)
  }
  expect([...exportAnswers(store)].join('')).toBe(readFileSync(`${stem}.csv`, 'utf8'))
})
