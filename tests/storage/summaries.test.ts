import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { summarise } from '../../src/core/learning/fact-summary'
import { NO_FILTER, passes } from '../../src/core/learning/filter'
import { latestSpell } from '../../src/main/server/database/clock'
import { historiesOf } from '../../src/main/server/figures/history'
import { rebuildSummaries, spreadOf } from '../../src/main/server/figures/summaries'
import { localDay } from '../../src/main/server/local-day'
import { answersTo } from '../../src/main/server/log/answers'
import { recordEvidence } from '../../src/main/server/record/evidence'
import { occasionsIn, summaryOfOccasion } from '../support/figures'
import { DAY_MS, openSchool } from '../support/school'

const often = (usual, ...others) => fc.constantFrom(usual, usual, usual, ...others)

/** Games are taken up again, clocks are set back, and sheets are marked days after they were done. */
const events = fc.array(
  fc.record({
    child: fc.nat(1),
    laterMs: often(1000, 0, DAY_MS, DAY_MS, 20 * DAY_MS, -3 * DAY_MS),
    doneAgoMs: often(0, 0, 0, 2 * DAY_MS),
    occasion: fc.oneof(
      fc.record({ activity: fc.constant('pairs'), gameId: fc.nat(5).map((n) => `game ${n}`) }),
      fc.record({ activity: often('practice', 'check', 'check'), sittingId: fc.nat(5).map((n) => `sitting ${n}`) }),
      fc.record({ activity: fc.constantFrom('quiz', 'showMe') }),
    ),
    isInSet: often(true, true, false),
    response: fc.record({
      fact: often({ a: 7, b: 8 }, { a: 8, b: 7 }, { a: 3, b: 4 }),
      kind: often('recall', 'reverse', 'judge'),
      outcome: often('right', 'wrong', 'wrong', 'dont-know', 'blank'),
      given: often('54', '6x9', '9x6', '48'),
      assisted: often(false, true),
      firstKeyMs: fc.option(fc.nat(5000)),
      totalMs: fc.option(fc.nat(5000)),
    }),
  }),
  { minLength: 20, maxLength: 60 },
)

/** Each run is rolled back afterwards. */
function forEachLog(check, afterEachAnswer = undefined) {
  const { store, clock, addClass } = openSchool()
  const { classId, ids } = addClass('Otters', ['Ada', 'Ben'])
  const startMs = clock.nowMs
  const run = async (log) => {
    clock.nowMs = startMs
    for (const { child, laterMs, doneAgoMs, occasion, isInSet, response } of log) {
      clock.nowMs += laterMs
      const given = doneAgoMs > 0 ? { timeMs: clock.nowMs - doneAgoMs, spellId: latestSpell(store).spellId } : undefined
      const where = { classId, lessonId: null, gameId: null, sittingId: null, given, set: isInSet ? undefined : [] }
      const responses = [{ ...response, shown: null, studentId: ids[child] }]
      recordEvidence(store, { ...where, ...occasion }, { responses, help: [] })
      afterEachAnswer?.(store, ids[child])
    }
    check({ store, classId, ids })
  }
  const property = fc.asyncProperty(events, (log) => store.longTransaction(() => run(log), { isTrial: true }))
  return fc.assert(property, { seed: 56, numRuns: 80 })
}

test('a summary that has taken an answer is the one that the whole log gives', async () => {
  await forEachLog(
    () => undefined,
    (store, studentId) => {
      const rows = () => store.all('SELECT * FROM fact_summaries ORDER BY student_id, fact')
      const kept = rows()
      rebuildSummaries(store, studentId)
      expect(kept).toEqual(rows())
    },
  )
})

test('an ordinary answer does not read the history of its fact', () => {
  const { store, clock, addClass } = openSchool()
  const { classId, ids } = addClass('Otters', ['Ada'])
  const response = { studentId: ids[0], fact: { a: 7, b: 8 }, kind: 'recall', shown: null, given: '56' }
  function answer(outcome, gameId) {
    clock.nowMs += 1000
    const occasion = { classId, lessonId: null, activity: 'pairs', gameId, sittingId: null }
    store.transaction(() => recordEvidence(store, occasion, { responses: [{ ...response, outcome }], help: [] }))
  }
  answer('right', 'first')
  const reads = vi.spyOn(store, 'all')
  answer('wrong', 'second')
  answer('right', null)
  const histories = reads.mock.results.flatMap(({ value }) => value.filter((row) => 'packed' in row))
  expect(histories.map(({ packed }) => JSON.parse(packed).length)).toEqual([1, 1])
  expect(JSON.parse(store.get('SELECT summary_json FROM fact_summaries').summary_json)).toEqual(
    summarise('7x8', answersTo(store, ids[0], '7x8')),
  )
})

test('a reading up to a day finds by the index of times all that it finds without', async () => {
  await forEachLog(({ store, ids: [studentId] }) => {
    for (const { day } of store.all('SELECT DISTINCT day FROM kept_answers')) {
      const filter = { ...NO_FILTER, to: day }
      expect(historiesOf(store, studentId, filter, spreadOf(store, studentId))).toEqual(
        historiesOf(store, studentId, filter),
      )
    }
  })
})

test('the latest games and sittings have all their answers, however long ago they began', async () => {
  await forEachLog(({ store, classId }) => {
    const log = store.all('SELECT * FROM kept_answers')
    const middle = localDay(log[10].time_ms)
    for (const narrowed of [{}, { to: middle }, { from: middle }, { activity: 'pairs' }]) {
      const filter = { ...NO_FILTER, ...narrowed }
      const byId = Map.groupBy(
        log.filter((row) => passes(row, filter)),
        (row) => row.game_id ?? row.sitting_id ?? `${row.day} ${row.activity}`,
      )
      const expected = [...byId]
        .map(([id, rows]) => ({ id, timeMs: Math.min(...rows.map((row) => row.time_ms)), answerCount: rows.length }))
        .sort((one, other) => other.timeMs - one.timeMs || (one.id < other.id ? -1 : 1))
      for (const most of [1, 3, 100])
        expect(occasionsIn(store, classId, filter, most)).toMatchObject(expected.slice(0, most))
    }
    for (const occasion of occasionsIn(store, classId, NO_FILTER, 100))
      expect(summaryOfOccasion(store, classId, occasion.id).occasion).toEqual(occasion)
  })
})
