import { expect, test } from 'vitest'
import { resultOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { classPaceOf } from '../../src/core/learning/fluency'
import { rebuildSummaries } from '../../src/main/server/figures/summaries'
import { moveStudent } from '../../src/main/server/school/roster'
import { eraseStudent } from '../../src/main/server/school/students'
import { exchange, withOtters } from '../support/copies'
import { DAY_MS } from '../support/school'
import { rightAnswerIn, typing } from '../support/sitting-views'
import { openRoom } from '../support/sittings'
import { practiceOf } from '../support/steps'

const TWOS = { ...PRESETS.upTo10, tables: [2], upTo: 5 }
const GOAL = { set: TWOS, minutes: 1, target: 30, byDay: '2026-06-01', fromDay: null }

function openClass() {
  const room = openRoom({ deck: TWOS })
  const { classId, call } = room
  async function begin(studentId = room.ids[0]) {
    const screen = await room.sit({ activity: 'probe' }, studentId)
    await screen.send('next')
    const answerIn = (ms, offBy = 0) => screen.send(typing(rightAnswerIn(screen.view) + offBy, ms - 500))
    return Object.assign(screen, { answerIn })
  }
  const childOf = async (studentId = room.ids[0]) => (await call('probes.ofClass', { classId, studentId }))[0]
  const scoresOf = async (studentId?) => (await childOf(studentId)).course.probes.map(({ perMinute }) => perMinute)
  return { ...room, begin, childOf, scoresOf }
}

test('a probe asks its set evenly, says nothing of right or wrong, and scores the right answers in its time', async () => {
  const { ids, call, begin, scoresOf, logOf, count } = openClass()
  await call('goals.set', { studentId: ids[0], goal: { ...GOAL, minutes: 2 } })
  const screen = await begin()
  for (let index = 0; index < 8; index += 1) {
    await screen.answerIn(14_000, Number(index === 2))
    expect(screen.reply.isPraised).toBe(false)
  }
  expect(await scoresOf()).toEqual([])
  expect(screen.view.msLeft).toBe(8000)
  expect(await screen.answerIn(9000)).toMatchObject({ part: 'done', fact: null })

  const asked = logOf().map(({ a, b }) => `${Math.min(a, b)}x${Math.max(a, b)}`)
  expect([asked.slice(0, 4).sort(), asked.slice(4).sort()]).toEqual([factsIn(TWOS), factsIn(TWOS)])
  expect(await scoresOf()).toEqual([3.5])
  expect(count('help')).toBe(0)
})

test('a set with division brings each fact’s division, and has a course of its own', async () => {
  const { store, ids, call, begin, childOf } = openClass()
  await call('goals.set', { studentId: ids[0], goal: { ...GOAL, set: { ...TWOS, withDivision: true } } })
  const screen = await begin()
  while (screen.view.fact) await screen.send(typing(resultOf(screen.view.fact), 7000))
  expect(store.all(`SELECT fact FROM answers WHERE kind = 'divide' AND outcome = 'right'`)).toHaveLength(4)
  await call('goals.set', { studentId: ids[0], goal: GOAL })
  expect(await childOf()).toMatchObject({ course: { probes: [] }, others: [{ right: 8 }] })
})

test('a pause takes the question away, and only the child’s own costs its time', async () => {
  const { steady, begin } = openClass()
  const screen = await begin()
  steady.nowMs += 5000
  expect(await screen.resume()).toMatchObject({ part: 'waiting', fact: null, msLeft: 60_000 })
  await screen.send('next')
  steady.nowMs += 4000
  await screen.send({ type: 'pause', isOwn: true })
  steady.nowMs += 600_000
  await screen.send('next')
  steady.nowMs += 1000
  expect(await screen.send('blank')).toMatchObject({ part: 'asking', msLeft: 55_000 })
})

test.each([
  ['here', [1]],
  ['gone', []],
])('a probe that ends in a long silence asks, and after "%s" has the scores %j', async (reply, scores) => {
  const { begin, scoresOf } = openClass()
  const screen = await begin()
  await screen.answerIn(3000)
  expect((await screen.send('next')).part).toBe('still-there')
  await screen.send(reply)
  expect(await scoresOf()).toEqual(scores)
})

test('the station calls each child for one finished probe a day, and a probe follows its answers to another child', async () => {
  const { classId, ids, call, clock, begin, scoresOf } = openClass()
  const next = () =>
    call('station.next', { classId, options: { activity: 'probe', minutes: 3, groupSize: 3 }, keep: [] })
  expect(await next()).toEqual({ studentIds: [ids[0]], activity: 'probe', afterId: ids[1] })
  const screen = await begin()
  await screen.answerIn(60_000)
  expect(await next()).toEqual({ studentIds: [ids[1]], activity: 'probe', afterId: null })

  await call('record.correct', { classId, occasionId: screen.own.sittingId, studentId: ids[0], toStudentId: ids[1] })
  expect([await scoresOf(ids[0]), await scoresOf(ids[1])]).toEqual([[], [1]])
  await (await begin()).answerIn(60_000)
  expect((await next()).studentIds).toEqual([])
  clock.nowMs += DAY_MS
  expect((await next()).studentIds).toEqual([ids[0]])
})

test('paper scores can be corrected and taken back, keep their set, and are refused whole if one is impossible', async () => {
  const { classId, ids, call, window, childOf, scoresOf } = openClass()
  const marks = (day, ...rights) => ({
    classId,
    day,
    scores: rights.map((right, at) => ({ studentId: ids[at], right })),
  })
  await call('probes.markPaper', marks('2026-03-09', 12, 0))
  await call('probes.markPaper', marks('2026-03-02', 9, null))
  expect(await window.refusal('probes.markPaper', marks('2026-03-09', 13, 81))).toBe('probeScoreTooHigh')
  expect(await window.refusal('probes.markPaper', marks('2026-03-11', 13))).toBe('probeInFuture')
  expect([await scoresOf(ids[0]), await scoresOf(ids[1])]).toEqual([[9, 12], [0]])

  await call('goals.set', { studentId: ids[0], goal: { ...GOAL, set: PRESETS.sixToNine } })
  await call('probes.markPaper', marks('2026-03-09', 14, null))
  expect(await childOf()).toMatchObject({ course: { probes: [] }, others: [{ right: 9 }, { right: 14 }] })
  await call('goals.set', { studentId: ids[0], goal: null })
  expect([await scoresOf(ids[0]), await scoresOf(ids[1])]).toEqual([[9, 14], []])

  const refusalOf = (change) => window.refusal('goals.set', { studentId: ids[0], goal: { ...GOAL, ...change } })
  expect(await refusalOf({ set: { ...TWOS, tables: [] } })).toBe('noFactsForGoal')
  expect(await refusalOf({ fromDay: '2026-06-01' })).toBe('goalBeforeStart')
})

test('goals and paper scores merge by field, follow a join and a move, and go with an erasure', async () => {
  const here = await withOtters()
  const { classId, ids } = here
  const [studentId, twinId] = ids
  const mark = (pc, id, day, right) =>
    pc.window.call('probes.markPaper', { classId, day, scores: [{ studentId: id, right }] })
  const childIn = async (pc, inClass = classId) =>
    (await pc.window.call('probes.ofClass', { classId: inClass, studentId }))[0]
  const goal = { ...GOAL, set: PRESETS.upTo10 }
  await here.window.call('goals.set', { studentId, goal })
  await mark(here, studentId, '2026-03-02', 9)
  const there = here.clone()
  await here.window.call('goals.set', { studentId, goal: { ...goal, target: 40 } })
  await there.window.call('goals.set', { studentId, goal: { ...goal, byDay: '2026-07-01' } })
  await mark(there, studentId, '2026-03-02', 10)
  await mark(here, twinId, '2026-03-09', 15)

  const merged = { ...goal, target: 40, byDay: '2026-07-01' }
  for (const pc of await exchange(here, there))
    expect(await childIn(pc)).toMatchObject({ goal: merged, course: { probes: [{ right: 10 }] } })
  await here.join('students', ids)
  const voles = here.addClass('Voles', ['Eve'])
  moveStudent(here.store, studentId, classId, voles.classId)
  expect(await childIn(here, voles.classId)).toMatchObject({
    goal: merged,
    course: { probes: [{ right: 10 }, { right: 15 }] },
  })
  eraseStudent(here.store, studentId)
  await there.merge(here)
  expect([here, there].flatMap((pc) => ['goals', 'paper_probes'].map(pc.count))).toEqual([0, 0, 0, 0])
})

test('fluent is secure and quick, a child with no timings is not timed, and seconds are the median of right answers', async () => {
  const { store, classId, ids, call, clock } = openRoom({ names: ['Ada', 'Ben', 'Cy', 'Dee'], deck: TWOS })
  await call('students.setQuickLimit', { studentId: ids[2], quickMs: null })
  function practise(studentId, times) {
    const responses = Object.entries(times).map(([b, totalMs]) => ({
      ...{ studentId, kind: 'recall', fact: { a: 2, b: Number(b) }, shown: null, totalMs, firstKeyMs: totalMs },
      ...(b === '5' ? { given: '11', outcome: 'wrong' } : { given: String(2 * Number(b)), outcome: 'right' }),
    }))
    return call('sittings.saveStep', practiceOf(classId, studentId, { responses, help: [] }))
  }
  for (const ms of [3000, 2000]) {
    await practise(ids[0], { 2: ms, 3: 9000, 4: null, 5: 100 })
    await practise(ids[1], { 2: null, 3: null })
    await practise(ids[2], { 2: 9000 })
    clock.nowMs += DAY_MS
  }
  await practise(ids[3], { 2: 1000 })

  const children = await call('fluency.ofClass', { classId, studentId: null })
  expect(children).toMatchObject([
    { fluent: 1, slow: 1, untimed: 1, outOf: 4, pace: [{ medianMs: 6000, count: 2 }, { medianMs: 5500 }] },
    { fluent: null, untimed: 2, pace: [] },
    { fluent: 1, slow: 0, pace: [] },
    { fluent: 0, pace: [{ from: '2026-03-12', medianMs: 1000 }] },
  ])
  expect(classPaceOf(children.map(({ pace }) => pace)).map(({ medianMs }) => medianMs)).toEqual([6000, 5500, 1000])
  const overTime = (place) => call('fluency.overTime', { classId, studentId: ids[place] })
  expect(await overTime(0)).toEqual([
    { day: '2026-03-10', fluent: 0 },
    { day: '2026-03-11', fluent: 1 },
  ])
  expect(await overTime(1)).toEqual([])
  for (const id of ids) rebuildSummaries(store, id)
  expect(await call('fluency.ofClass', { classId, studentId: null })).toEqual(children)
})
