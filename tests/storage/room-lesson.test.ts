import { describe, expect, test } from 'vitest'
import { productOf } from '../../src/core/facts/fact'
import { hostedBy, resumeRoom } from '../../src/main/server/room/hosting'
import { HOST, openRoom, teachersPc } from '../support/open-room'
import { rightAnswerIn, typing } from '../support/sitting-views'

const projector = { hasSecondDisplay: () => false }

/** Two Adas, Ben and Cy, in a lesson on 7 × 8 and 6 × 9. Each list of places is a screen. */
async function roomWith(...seatings) {
  const room = await openRoom({ projector })
  const { desk, ids, store, classId } = room
  const { lessonId } = await room.status()
  const change = (changes) => desk.call('lessons.change', { lessonId, changes })
  await change({ facts: ['7x8', '6x9'] })

  async function seat(...places) {
    const screen = await room.join()
    const token = await screen.seat(...places.map((place) => ids[place]))
    const question = async () => (await screen.call('seats.scene')).question
    const answer = async (place, given, questionId?) =>
      screen.call('seats.answer', { studentId: ids[place], given, questionId: questionId ?? (await question()).id })
    const practise = async () => (await screen.sit(classId, ids[places[0]])).warmUp()
    return { ...screen, token, question, answer, practise }
  }

  async function press(...presses) {
    for (const one of presses) {
      const command = ['next', 'back', 'skip'].includes(one) ? { type: one } : { type: 'open', activity: one }
      await desk.call('lessons.command', { lessonId, command })
    }
    return (await desk.call('lessons.state', { lessonId })).scene
  }

  const log = () =>
    store
      .all('SELECT student_id AS id, fact, given, outcome, assisted FROM kept_answers ORDER BY sequence')
      .map((row) => `${ids.indexOf(row.id)} ${row.fact}=${row.given} ${row.outcome}${row.assisted ? ' assisted' : ''}`)
  const helped = () =>
    store
      .all('SELECT student_id AS id FROM help')
      .map(({ id }) => ids.indexOf(id))
      .sort()
  const order = (changes) => desk.call('room.order', changes)
  const screens = []
  for (const places of seatings) screens.push(await seat(...places))
  return { ...room, lessonId, screens, seat, press, change, order, log, helped }
}

describe('Everyone answers', () => {
  test('marks each answer, tells no screen before the reveal, and gives the silent no miss', async () => {
    const { screens, press, log, helped, desk, lessonId, ids } = await roomWith([0, 1], [2])
    const [pair, ben] = screens
    expect(await press('everyone')).toEqual({ name: 'everyone', fact: { a: 7, b: 8 }, number: 1, wrongAnswers: null })
    await pair.answer(0, 54)
    expect(await pair.question()).toMatchObject({ answeredIds: [ids[0]], isRevealed: false })
    await pair.answer(1, 'dont-know')
    await ben.answer(2, 56)
    expect(await desk.call('room.onWall')).toMatchObject({ answeredCount: 3, askedCount: 3, answerCount: 3 })
    await Promise.all(screens.map(({ question }) => question()))
    expect(JSON.stringify(screens.map(({ heard }) => heard))).not.toMatch(/[:"](5[46]|right|wrong|dont-know)["},]/)
    expect(helped()).toEqual([])

    expect((await press('next')).wrongAnswers).toEqual([{ given: 54, times: 1 }])
    expect(await ben.question()).toMatchObject({ isRevealed: true, ownAnswer: 56 })
    expect(await pair.question()).toMatchObject({ isRevealed: true, ownAnswer: null })
    expect(log()).toEqual(['0 7x8=54 wrong', '1 7x8=null dont-know', '2 7x8=56 right'])
    expect(helped()).toEqual([0, 1, 2, 3])
    expect((await desk.call('lessons.summary', { lessonId })).notHeardIds).toEqual([ids[3]])
    expect(await desk.call('lessons.state', { lessonId })).toMatchObject({ unmarkedCount: 0 })
    expect(await press('showMe')).toMatchObject({ name: 'showMe', fact: { a: 6, b: 9 }, number: 1 })
    expect(await ben.question()).toBeNull()
  })

  test('keeps a child’s first answer, whichever screen sends another, and across a restart', async () => {
    const { screens, press, log, server, store, join, desk, ids, seat } = await roomWith([0])
    const [first] = screens
    await press('everyone', 'everyone')
    const { id: questionId } = await first.question()
    await Promise.all([54, 54, 56].map((given) => first.answer(0, given, questionId)))
    await expect(first.answer(1, 56)).rejects.toThrow('notAllowed')
    await desk.call('room.freeName', { studentId: ids[0] })
    const second = await seat(0, 1)
    await second.answer(0, 56)

    await hostedBy(server).listener.close()
    await resumeRoom(teachersPc(store).server)
    const back = await join({ token: second.token })
    expect((await back.call('seats.scene')).question).toMatchObject({ id: questionId, answeredIds: [ids[0]] })
    for (const studentId of ids.slice(0, 2)) await back.call('seats.answer', { studentId, questionId, given: 56 })
    expect(log()).toEqual(['0 7x8=54 wrong', '1 7x8=56 right'])
  })

  test('takes an answer that was on its way, as assisted if the right one was shown first', async () => {
    const { screens, press, log } = await roomWith([0, 1])
    const [pair] = screens
    await press('everyone')
    const skipped = await pair.question()
    await press('skip')
    const shown = await pair.question()
    await press('next', 'next', null)
    await pair.answer(0, 56, skipped.id)
    await pair.answer(1, 54, shown.id)
    await expect(pair.answer(0, 56, crypto.randomUUID())).rejects.toThrow('noSuchClassQuestion')
    expect(log()).toEqual(['0 7x8=56 right', '1 6x9=54 right assisted'])
  })

  test('the reveal is help for a latecomer who sees it, and not for a child who is away', async () => {
    const { press, change, ids, helped, seat } = await roomWith()
    await change({ absentIds: [ids[2], ids[3]] })
    await press('everyone', 'next')
    await change({ absentIds: [ids[3]] })
    expect(helped()).toEqual([0, 1])
    expect(await (await seat(2)).question()).toMatchObject({ fact: { a: 7, b: 8 }, isRevealed: true })
    expect(helped()).toEqual([0, 1, 2])
  })

  test('Back undoes a press too many, but hides no answer and drops no answered question', async () => {
    const { screens, press } = await roomWith([0])
    expect(await press('everyone', 'back', 'next', 'back')).toMatchObject({ number: 1, wrongAnswers: [] })
    expect(await press('next', 'back')).toMatchObject({ number: 1, wrongAnswers: [] })
    await screens[0].answer(0, productOf((await press('next')).fact))
    expect(await press('back')).toMatchObject({ number: 2, wrongAnswers: null })
  })

  test('uncovers the screens, runs on while the desk is locked, and ends with new work', async () => {
    const { screens, press, order, desk, lessonId, ids } = await roomWith([0])
    const [ada] = screens
    await order({ isHeld: true })
    await press('everyone')
    expect(await ada.call('seats.scene')).toMatchObject({ isHeld: false })
    await desk.call('lock.setPin', { proof: null, pin: '2468' })
    await desk.call('lock.lock')
    await ada.answer(0, 54)
    const open = [await desk.call('room.onWall'), await desk.call('lessons.state', { lessonId })]
    expect(JSON.stringify(open)).not.toMatch(new RegExp(`Ada|${ids[0]}|[:"]54["},]`))
    expect(await desk.refusal('lessons.aside', { lessonId })).toBe('locked')
    await desk.call('lock.unlock', { pin: '2468' })
    await order({ lead: 'practice' })
    expect(await ada.question()).toBeNull()
  })

  test('an answer under the wrong name is moved, and the right child can still answer', async () => {
    const { screens, press, desk, classId, ids, log, seat } = await roomWith([0])
    await press('everyone')
    const { id: occasionId } = await screens[0].question()
    await screens[0].answer(0, 54)
    await desk.call('room.freeName', { studentId: ids[0] })
    await desk.call('record.correct', { classId, studentId: ids[0], occasionId, toStudentId: ids[2] })
    const pair = await seat(0, 2)
    for (const place of [0, 2]) await pair.answer(place, 56)
    expect(log()).toEqual(['2 7x8=54 wrong', '0 7x8=56 right'])
  })
})

describe('her orders', () => {
  test('a screen starts only what its child was asked to do', async () => {
    const { screens, order, classId, ids } = await roomWith([0, 1])
    const start = (place, activity) => screens[0].sit(classId, ids[place], { activity })
    await order({ lead: 'check', ownLeads: { [ids[1]]: 'learn' } })
    await expect(start(0, 'animals')).rejects.toThrow('notNow')
    await expect(start(1, 'check')).rejects.toThrow('notNow')
    await Promise.all([start(0, 'check'), start(1, 'animals')])
  })

  test.each([
    ['Eyes on me', ({ order }) => order({ isHeld: true }), ({ order }) => order({ isHeld: false })],
    ['another lead', ({ order }) => order({ lead: 'learn' }), ({ order }) => order({ lead: 'practice' })],
    ['her question', ({ press }) => press('everyone'), ({ press }) => press(null)],
    ['a pause', ({ change }) => change({ status: 'paused' }), ({ order }) => order({ isHeld: false })],
  ])('under %s the answer on its way is kept once, and the next is refused', async (_, forbid, allow) => {
    const room = await roomWith([0])
    const [ada] = room.screens
    const sitting = await ada.practise()
    for (const count of [1, 2]) {
      const onItsWay = sitting.stepOf(typing(rightAnswerIn(sitting.screen.view)))
      await forbid(room)
      await ada.call('sittings.step', onItsWay)
      sitting.screen = await ada.call('sittings.step', onItsWay)
      await sitting.send({ type: 'pause', isOwn: false })
      await expect(sitting.answer()).rejects.toThrow('notNow')
      expect(room.log()).toHaveLength(count)
      await allow(room)
    }
    await sitting.answer()
    expect(room.log()).toHaveLength(3)
  })

  test('Finish this one and stop ends practice after its correction, lets a check run, and starts nothing', async () => {
    const { screens, order, classId, ids, log } = await roomWith([0], [2])
    const [ada, ben] = screens
    const [practice, check] = [await ada.practise(), await ben.sit(classId, ids[2], { activity: 'check' })]
    await order({ isFinishing: true })
    expect((await practice.answer(1)).view.part).toBe('correction')
    expect((await practice.answer()).view.part).toBe('done')
    expect(log()).toHaveLength(1)
    for (let asked = 0; asked < 2; asked += 1) await check.send({ type: 'next' }).then(() => check.answer())
    await expect(ada.practise()).rejects.toThrow('notNow')
    await order({ lead: 'practice' })
    expect((await (await ada.practise()).answer()).view.part).toBe('question')
  })

  test('her page stops waiting for a child who has left a sitting, which no other screen can say', async () => {
    const { screens, status } = await roomWith([0], [2])
    const { sittingId } = (await screens[0].practise()).stepOf(null)
    const activities = async () => (await status()).children.map(({ activity }) => activity)
    await screens[1].call('seats.leaveSitting', { sittingId })
    expect(await activities()).toEqual(['practice', null])
    await screens[0].call('seats.leaveSitting', { sittingId })
    expect(await activities()).toEqual([null, null])
  })
})

describe('one lesson', () => {
  test('a room that opens first starts the lesson, whose register and summary it shares', async () => {
    const { screens, desk, classId, ids, lessonId, press, seatsOf, count } = await roomWith([0], [2])
    await (await screens[0].practise()).answer()
    expect((await desk.call('lessons.start', { classId, facts: ['6x7'], absentIds: [ids[2]] })).id).toBe(lessonId)
    expect(await seatsOf(screens[1])).toEqual([])
    await press('round')
    await desk.call('lessons.command', { lessonId, command: { type: 'mark', said: 'right' } })
    const { answers } = await desk.call('lessons.summary', { lessonId })
    expect(answers.map(({ activity }) => activity)).toEqual(['practice', 'round'])
    expect(count('lessons')).toBe(1)
  })

  test('a room that opens in a paused lesson takes it up, with its facts and register', async () => {
    const { desk, classId, ids, lessonId, change, press, status } = await roomWith()
    await desk.call('room.close')
    await press('teach')
    await change({ status: 'paused', absentIds: [ids[3]] })
    await desk.call('room.open', { classId, host: HOST, facts: ['2x2'] })
    expect(await desk.call('lessons.state', { lessonId })).toMatchObject({
      lesson: { status: 'running', facts: ['7x8', '6x9'], absentIds: [ids[3]] },
      scene: { name: 'welcome' },
    })
    expect(await status()).toMatchObject({ lessonId, absentIds: [ids[3]] })
  })

  test('its end clears her orders, and the next keeps today’s register', async () => {
    const { desk, classId, ids, lessonId, change, order, status } = await roomWith([0])
    await order({ lead: 'check', isFinishing: true })
    await change({ status: 'ended', absentIds: [ids[3]] })
    expect(await status()).toMatchObject({ lessonId: null, children: [], orders: { lead: 'free', isFinishing: false } })
    await desk.call('room.open', { classId, host: HOST })
    expect(await status()).toMatchObject({ lessonId: expect.not.stringMatching(lessonId), absentIds: [ids[3]] })
  })
})
