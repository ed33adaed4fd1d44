import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { DEFAULT_FACT_SET, factsIn } from '../../src/core/facts/fact-set'
import { factOf } from '../../src/core/facts/fact'
import { ANSWER_KINDS, OUTCOMES } from '../../src/core/learning/answer'
import { PredictorMemory } from '../../src/core/learning/predictor/memory'
import { range } from '../../src/core/lists'
import { pick, seededRandom } from '../../src/core/random'
import { localDay } from '../../src/main/server/local-day'
import { appendAnswer } from '../../src/main/server/log/answers'
import { createClass } from '../../src/main/server/school/classes'
import { knowledgeOf } from '../../src/main/server/figures/knowledge'
import { learnFromAnswer, outlooksOf, rebuildPredictor } from '../../src/main/server/figures/predictor'
import { enrol } from '../../src/main/server/school/roster'
import { eraseStudent } from '../../src/main/server/school/students'
import { addToSummary } from '../../src/main/server/figures/summaries'
import { DAY_MS, openSchool } from '../support/school'

const FACTS = factsIn(DEFAULT_FACT_SET)
const DIVISIONS = ['2d3', '6d9', '7d8']

const chancesOf = (...args) => Object.fromEntries(outlooksOf(...args).map(({ fact, chance }) => [fact, chance]))

function openClass() {
  const { store, clock, addClass, count } = openSchool()
  const { ids } = addClass('Otters', ['Ada', 'Ben', 'Cy'])
  let sequence = 0

  function record(studentId, fact, outcome, more = {}) {
    const answer = {
      ...{
        id: randomUUID(),
        pcId: 'pc',
        sequence: (sequence += 1),
        studentId,
        activity: 'practice',
        gameId: null,
        sittingId: null,
      },
      ...{ timeMs: clock.nowMs, day: localDay(clock.nowMs), kind: 'recall', fact: factOf(fact), outcome },
      ...{ shown: null, given: null, assisted: false, inSet: true, firstKeyMs: null, totalMs: null, ...more },
    }
    appendAnswer(store, answer)
    addToSummary(store, answer)
    learnFromAnswer(store, answer)
    return answer
  }

  function recordMany(studentIds, answerCount) {
    const random = seededRandom(answerCount)
    return store.transaction(() =>
      range(1, answerCount).map(() => {
        clock.nowMs += pick([0, 5000, 5000, 5000, DAY_MS], random)
        const kind = pick(ANSWER_KINDS, random)
        const facts = kind === 'divide' ? DIVISIONS : [...FACTS, '8x7', '70x3']
        return record(pick(studentIds, random), pick(facts, random), pick(OUTCOMES, random), {
          kind,
          shown: pick([null, 56], random),
          assisted: random() < 0.2,
          firstKeyMs: pick([null, 900, 4000], random),
        })
      }),
    )
  }

  const rowsOf = (table) => store.all(`SELECT * FROM ${table} ORDER BY 1, 2`)
  const state = () => ({ school: rowsOf('predictor_school'), students: rowsOf('predictor_students') })
  return { store, clock, ids, count, record, recordMany, state }
}

test('live updates equal a rebuild, and the predictor held in memory', () => {
  const { store, clock, ids, recordMany, state } = openClass()
  const memory = new PredictorMemory()
  for (const answer of recordMany(ids, 600)) memory.learn(answer.studentId, answer)
  const live = state()
  expect(live.school).toHaveLength(FACTS.length + DIVISIONS.length + 1)

  store.run(`UPDATE predictor_students SET state_json = '{}'`)
  rebuildPredictor(store)
  expect(state()).toEqual(live)
  const outlooks = memory.outlooksOf(ids[0], FACTS, { timeMs: clock.nowMs, day: localDay(clock.nowMs) })
  expect(chancesOf(store, ids[0], FACTS)).toEqual(Object.fromEntries(outlooks.map((one) => [one.fact, one.chance])))
})

test('a rebuild follows the order of the log, not of arrival', () => {
  const [inOrder, late] = [
    [0, 1],
    [1, 0],
  ].map((days) => {
    const { store, clock, ids, record } = openClass()
    const startMs = clock.nowMs
    for (const day of days) {
      clock.nowMs = startMs + day * DAY_MS
      record(ids[0], '7x8', day === 0 ? 'wrong' : 'right')
    }
    clock.nowMs = startMs + 2 * DAY_MS
    rebuildPredictor(store)
    return chancesOf(store, ids[0], FACTS)
  })
  expect(late).toEqual(inOrder)
})

test('the sample class teaches the school nothing, live or in a rebuild', () => {
  const { store, ids, recordMany, state } = openClass()
  recordMany(ids, 50)
  const before = state()
  const classId = createClass(store, 'Sample', DEFAULT_FACT_SET, { isSample: true })
  const [{ id }] = enrol(store, classId, [{ given: 'Made', family: 'Up' }])
  recordMany([id], 80)
  const live = state()
  expect(live.school).toEqual(before.school)
  expect(live.students.length).toBeGreaterThan(before.students.length)

  rebuildPredictor(store)
  expect(state()).toEqual(live)
})

test('an erased student’s pieces go with them, and a rebuild takes back what they taught', () => {
  const { store, ids, count, recordMany } = openClass()
  const untaught = chancesOf(store, ids[1], FACTS)
  recordMany([ids[0]], 50)
  eraseStudent(store, ids[0])
  expect(count('predictor_students')).toBe(0)
  expect(chancesOf(store, ids[1], FACTS)).not.toEqual(untaught)

  rebuildPredictor(store)
  expect(count('predictor_school')).toBe(0)
  expect(chancesOf(store, ids[1], FACTS)).toEqual(untaught)
})

test('knowledge joins the summaries and the predictor, without the log', () => {
  const { store, clock, ids, record } = openClass()
  record(ids[0], '8x7', 'wrong')
  record(ids[0], '3x4', 'right')
  clock.nowMs += DAY_MS
  record(ids[0], '4x3', 'right')
  store.run('ALTER TABLE answers RENAME TO hidden')

  const facts = ['7x8', '3x4', '6x6']
  const chances = chancesOf(store, ids[0], facts)
  expect(knowledgeOf(store, ids[0], facts)).toMatchObject([
    { fact: '7x8', state: 'needs-work', lastPractisedDay: '2026-03-10', wasEverMissed: true, chance: chances['7x8'] },
    { fact: '3x4', state: 'secure', rightRun: { firstDay: '2026-03-10', lastDay: '2026-03-11' } },
    { fact: '6x6', state: 'not-asked', lastPractisedDay: null, rightRun: null, chance: chances['6x6'] },
  ])
})
