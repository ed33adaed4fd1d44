import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { checksOf } from '../../src/main/server/figures/checks'
import { setComfort } from '../../src/main/server/school/comforts'
import { writeSettings } from '../../src/main/server/school/settings'
import { getStudent } from '../../src/main/server/school/students'
import { rightAnswerIn, typing } from '../support/sitting-views'
import { openRoom } from '../support/sittings'

const PRACTICE = { activity: 'practice', isAtStation: false }
const PAUSE = { type: 'pause', isOwn: true }

async function practise(room, choice = PRACTICE, studentId = room.ids[0]) {
  const screen = await room.sit(choice, studentId)
  while (screen.view.part === 'warm-up') await screen.answer()
  return screen
}

/** In the gap before the first real question. */
async function sitCheck(room) {
  const screen = await room.sit({ activity: 'check' })
  while (screen.view.part === 'practice') await screen.send('next').then(() => screen.answer())
  await screen.send('next')
  return screen
}

describe('a step', () => {
  test('is marked by the server, whatever else the screen says', async () => {
    const room = openRoom()
    const screen = await practise(room)
    const { a, b } = screen.view.question
    const view = await screen.send({ ...typing(999), outcome: 'right', fact: { a: 9, b: 111 }, studentId: room.ids[1] })
    expect([view, screen.reply.isPraised]).toEqual([
      { activity: 'practice', part: 'correction', fact: { a, b } },
      false,
    ])
    expect(room.logOf()).toEqual([{ a, b, given: '999', outcome: 'wrong', assisted: 0, firstKeyMs: 900 }])
    expect(room.store.all('SELECT student_id, fact, kind FROM help')).toEqual([
      { student_id: room.ids[0], fact: keyOf({ a, b }), kind: 'correction' },
    ])
  })

  test('that arrives twice is saved once and gets the same reply, and so does a start', async () => {
    const room = openRoom()
    const screen = await room.sit({ activity: 'learn', table: 7 })
    expect(await room.call('sittings.start', screen.sent)).toEqual(screen.reply)
    await screen.send('next')
    await screen.answer()
    expect(await room.call('sittings.step', screen.sent)).toEqual({ ...screen.reply, isPraised: true })
    expect(['answers', 'sittings', 'help'].map(room.count)).toEqual([1, 1, 2])
  })

  test('that is stale, early, changed, out of place or another child’s is refused, and changes nothing', async () => {
    const room = openRoom()
    const screen = await practise(room)
    await screen.answer()
    const stale = screen.sent
    await screen.answer()
    const { sent } = screen
    const before = room.store.all('SELECT * FROM local_open_sittings')
    const start = { ...screen.own, classId: room.classId, choice: PRACTICE }
    for (const [route, input, message] of [
      ['step', stale, 'moved on'],
      ['step', { ...sent, number: sent.number + 2 }, 'moved on'],
      ['step', { ...sent, action: typing(999) }, 'moved on'],
      ['step', { ...sent, number: sent.number + 1, action: { type: 'next' } }, 'does not fit'],
      ['step', { ...sent, number: sent.number + 1, studentId: room.ids[1] }, 'turn is over'],
      ['step', { ...sent, studentId: room.ids[1] }, 'turn is over'],
      ['step', { ...sent, sittingId: randomUUID() }, 'turn is over'],
      ['start', start, 'moved on'],
      ['start', { ...start, studentId: room.ids[1] }, 'moved on'],
      ['start', { ...start, sittingId: randomUUID(), choice: { activity: 'learn', table: 12 } }, 'nothing to ask'],
      [
        'start',
        { ...start, sittingId: randomUUID(), classId: room.addClass('Owls', ['Cai']).classId },
        'child is no longer',
      ],
    ])
      await expect(room.call(`sittings.${route}`, input)).rejects.toThrow(message)
    expect(await room.call('sittings.resume', { ...screen.own, studentId: room.ids[1] })).toBeNull()
    expect([room.count('answers'), room.store.all('SELECT * FROM local_open_sittings')]).toEqual([2, before])
  })

  test('that cannot be stored whole leaves nothing, and can be sent again', async () => {
    const room = openRoom()
    const screen = await practise(room)
    room.store.run(
      `CREATE TEMP TRIGGER full BEFORE UPDATE ON local_open_sittings BEGIN SELECT RAISE(ABORT, 'full'); END`,
    )
    await expect(screen.answer(1)).rejects.toThrow('full')
    expect(['answers', 'help', 'sittings'].map(room.count)).toEqual([0, 0, 0])
    room.store.run('DROP TRIGGER full')
    await screen.answer(1)
    expect(['answers', 'help', 'sittings'].map(room.count)).toEqual([1, 1, 1])
  })
})

test('a child’s new sitting closes their last, whose answers stay', async () => {
  const room = openRoom()
  const first = await practise(room)
  await first.answer()
  await room.sit({ activity: 'animals' })
  await expect(first.answer()).rejects.toThrow('turn is over')
  await expect(room.call('sittings.start', { ...first.own, classId: room.classId, choice: PRACTICE })).rejects.toThrow(
    'moved on',
  )
  expect(['answers', 'sittings', 'local_open_sittings'].map(room.count)).toEqual([1, 1, 1])
})

test('35 children sit at once, across a reopening of the data, and each log is what that child typed', async () => {
  const room = openRoom({ names: range(1, 35).map((number) => `Child ${number}`) })
  const screens = await Promise.all(room.ids.map((id) => practise(room, PRACTICE, id)))
  const typed = screens.map(() => [])
  for (const round of range(0, 3)) {
    room.store.close()
    await Promise.all(
      screens.map((screen, child) => {
        const isAsked = screen.view.part === 'question'
        const offBy = isAsked && (child + round) % 3 === 0 ? 200 + child : 0
        if (isAsked) typed[child].push([String(rightAnswerIn(screen.view) + offBy), offBy ? 'wrong' : 'right'])
        return screen.answer(offBy)
      }),
    )
  }
  expect(room.ids.map((id) => room.logOf(id).map(({ given, outcome }) => [given, outcome]))).toEqual(typed)
}, 30_000)

test('the animals are no evidence, and are met only once the last is known', async () => {
  const room = openRoom()
  const hasMet = async () =>
    (await room.call('sittings.welcome', { classId: room.classId, studentId: room.ids[0] })).hasMetAnimals
  const screen = await room.sit({ activity: 'animals' })
  while (screen.view.task) {
    expect(await hasMet()).toBe(false)
    await (rightAnswerIn(screen.view) === null ? screen.send('next') : screen.answer())
  }
  await screen.send(PAUSE)
  expect([await hasMet(), room.count('answers'), screen.reply.riverLife]).toEqual([true, 0, 3])
})

test('every answer on the path through a table is assisted, and none is timed', async () => {
  const room = openRoom({ deck: { ...PRESETS.upTo5, tables: [7], upTo: 5 } })
  const screen = await room.sit({ activity: 'learn', table: 7 })
  while (screen.view.card) await (screen.view.card.side === 'covered' ? screen.answer() : screen.send('next'))
  expect(room.logOf()).toMatchObject(Array(7).fill({ outcome: 'right', assisted: 1, firstKeyMs: null }))
})

describe('practice', () => {
  test('measures the child’s typing once, and that is no answer', async () => {
    const room = openRoom()
    await practise(room)
    expect([getStudent(room.store, room.ids[0]).typing, room.count('sittings')]).toEqual([
      { firstKeyMs: 900, totalMs: 1400 },
      0,
    ])
    expect((await room.sit(PRACTICE)).view.part).toBe('question')
  })

  test.each([
    [false, 180],
    [true, 480],
  ])('at the station %s lasts %i s, as the teacher has set it', async (isAtStation, seconds) => {
    const room = openRoom()
    writeSettings(room.store, { stationOptions: { activity: 'practice', minutes: 8, groupSize: 3 } })
    const screen = await practise(room, { ...PRACTICE, isAtStation })
    while (room.count('answers') < 12) await screen.answer()
    expect((await screen.answer(0, seconds - 1)).part).toBe('question')
    expect((await screen.answer(0, seconds)).part).toBe('done')
    expect(room.store.all('SELECT answer_count, is_finished FROM sittings')).toEqual([
      { answer_count: 14, is_finished: 1 },
    ])
  })
})

describe('a check', () => {
  test.each([
    [9000, 1],
    [9001, 0],
  ])(
    'answered %i ms after its question was sent has %i marks, though the question was asked for twice',
    async (ms, marks) => {
      const room = openRoom()
      const screen = await sitCheck(room)
      const { fact } = await screen.send('next')
      room.steady.nowMs += ms
      expect((await room.call('sittings.step', screen.sent)).view.fact).toEqual(fact)
      // The PC's own clock plays no part.
      room.clock.nowMs -= ms
      expect(await screen.answer()).toMatchObject({ wasLate: !marks, fact: null, progress: { done: marks } })
      expect(room.count('answers')).toBe(marks)
      expect(keyOf((await screen.send('next')).fact)).not.toBe(keyOf(fact))
    },
  )

  test('that is resumed loses its question and no pause, and the old screen’s answer is refused', async () => {
    const room = openRoom()
    const screen = await sitCheck(room)
    const { fact } = await screen.send('next')
    const old = { ...screen.sent, number: screen.sent.number + 1, action: typing(fact.a * fact.b) }
    await screen.resume()
    expect(await room.call('sittings.resume', screen.own)).toEqual(screen.reply)
    await expect(room.call('sittings.step', old)).rejects.toThrow('moved on')
    await expect(screen.send(old.action)).rejects.toThrow('does not fit')
    expect(keyOf((await screen.send('next')).fact)).not.toBe(keyOf(fact))
    await screen.send(PAUSE)
    await screen.send('next').then(() => screen.answer())
    expect(checksOf(room.store, room.ids[0])).toMatchObject([{ kind: 'own-timed', right: 1, asked: 1 }])
  })

  test('that was paused twice is labelled untimed from then on', async () => {
    const room = openRoom({ learning: { check: 'national' } })
    const screen = await sitCheck(room)
    for (const action of ['next', 'blank', PAUSE, PAUSE, 'next', 'blank']) await screen.send(action)
    expect(checksOf(room.store, room.ids[0])).toMatchObject([{ kind: 'national-untimed', wasPaused: true, asked: 2 }])
  })

  test('waits for a child with no time limits, whose answer after a pause has no timing', async () => {
    const room = openRoom()
    setComfort(room.store, { studentId: room.ids[0], name: 'noTimeLimits', isOn: true })
    const screen = await sitCheck(room)
    const { fact } = await screen.send('next')
    room.steady.nowMs += 600_000
    expect((await screen.resume()).fact).toEqual(fact)
    await screen.answer()
    expect(room.logOf()).toMatchObject([{ ...fact, outcome: 'right', firstKeyMs: null }])
  })

  test('has five time-outs in a row as no evidence until the child replies, and earlier ones stay', async () => {
    const room = openRoom()
    const screen = await sitCheck(room)
    for (const isBlank of [true, false, true, true, true, true, true]) {
      await screen.send('next')
      await (isBlank ? screen.send('blank') : screen.answer())
    }
    await room.call('sittings.step', screen.sent)
    expect([screen.view.part, room.count('answers'), room.count('kept_answers')]).toEqual(['still-there', 7, 2])
    expect(checksOf(room.store, room.ids[0])).toMatchObject([{ right: 1, asked: 2, notAnswered: 1, questionCount: 25 }])
    await screen.send('here')
    expect(checksOf(room.store, room.ids[0])).toMatchObject([{ right: 1, asked: 7, notAnswered: 6 }])
  })

  test('ends with the score that the log has, and the answers that it shows are help', async () => {
    const room = openRoom()
    const screen = await sitCheck(room)
    const missed = []
    for (const number of range(1, 25)) {
      const { fact } = await screen.send('next')
      expect(room.count('help')).toBe(0)
      if (number % 10 === 0) missed.push(fact)
      await screen.answer(Number(number % 10 === 0))
    }
    expect(screen.view.score).toEqual({ right: 23, all: 25, toLearn: missed })
    expect(checksOf(room.store, room.ids[0])).toMatchObject([{ right: 23, asked: 25 }])
    expect(room.store.all('SELECT fact FROM help ORDER BY fact').map(({ fact }) => fact)).toEqual(
      missed.map(keyOf).sort(),
    )
  })
})

test('the released routes answer as they did, and refuse a forged mark', async () => {
  const { call, classId, ids, count } = openRoom()
  const [studentId] = ids
  const response = { studentId, kind: 'reverse', fact: { a: 6, b: 7 }, shown: 42, outcome: 'right' }
  const stepWith = (given) => ({
    sitting: { id: randomUUID(), classId, studentId, activity: 'practice', check: null },
    number: 1,
    evidence: { responses: [{ ...response, given }], help: [{ studentId, kind: 'hint', fact: response.fact }] },
    isLast: true,
  })
  await expect(call('sittings.saveStep', stepWith('9'))).rejects.toThrow('marked against the arithmetic')
  await call('sittings.saveTyping', { studentId, typing: { firstKeyMs: 900, totalMs: 1500 } })
  const learner = await call('sittings.saveStep', stepWith('7'))
  expect(learner).toEqual({
    facts: expect.arrayContaining(['6x7']),
    knowledge: expect.arrayContaining([expect.objectContaining({ fact: '6x7', lastPractisedDay: '2026-03-10' })]),
    today: '2026-03-10',
    hasMetAnimals: false,
    needsWarmUp: false,
    needsPlacement: true,
    riverLife: 3,
  })
  expect([await call('sittings.learner', { classId, studentId }), count('answers'), count('help')]).toEqual([
    learner,
    1,
    1,
  ])
})
