import { once } from 'node:events'
import { createServer } from 'node:net'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ROOM_LIMITS } from '../../src/api/room-limits'
import { adaptersOf } from '../../src/main/server/room/adapters'
import { hostedBy, resumeRoom } from '../../src/main/server/room/hosting'
import { HOST, openRoom, teachersPc } from '../support/open-room'
import { DAY_MS, openSchool } from '../support/school'
import { rightAnswerIn, typing } from '../support/sitting-views'

describe('the door', () => {
  test('gives the page to anyone, and nothing else without the code', async () => {
    const { url, join, desk } = await openRoom()
    const response = await fetch(url)
    expect(await response.text()).toBe('the page')
    expect(response.headers.get('content-security-policy')).toContain("default-src 'none'")
    expect((await fetch(`${url}/%2e%2e/tablebrook.db`)).status).toBe(404)
    for (const auth of [{}, { code: '0' }, { code: 7 }, { token: 'made up' }])
      await expect(join(auth)).rejects.toThrow('wrongCode')

    const screen = await join()
    await desk.call('room.close')
    expect(await screen.dropped).toBe('io server disconnect')
    await expect(fetch(url)).rejects.toThrow('fetch failed')
  })

  test.each(['websocket', 'polling'])('refuses another site’s page, by %s', async (transport) => {
    const { url, code, join } = await openRoom()
    const from = (origin) => join({ code }, { transports: [transport], extraHeaders: { origin } })
    for (const origin of ['http://other.test', 'null']) await expect(from(origin)).rejects.toThrow('unreachable')
    expect(await (await from(url)).call('seats.list')).toHaveLength(4)
  })

  test('slows guessing, though not for a class with the right code or a screen with a seat', async () => {
    const { join, ids, seatsOf } = await openRoom()
    const [first] = await Promise.all(Array.from({ length: 35 }, () => join()))
    const token = await first.seat(ids[0])
    for (let tries = 0; tries < ROOM_LIMITS.wrongCodesAMinute; tries += 1)
      await expect(join({ code: '000000' })).rejects.toThrow('wrongCode')
    await expect(join()).rejects.toThrow('tooManyCodes')
    expect(await seatsOf(await join({ token }))).toEqual([ids[0]])
  })

  test('once shut, lets only seated screens back', async () => {
    const { join, ids, desk, seatsOf } = await openRoom()
    const token = await (await join()).seat(ids[2])
    await desk.call('room.order', { isDoorOpen: false })
    await expect(join()).rejects.toThrow('doorShut')
    expect(await seatsOf(await join({ token }))).toEqual([ids[2]])
  })

  test('a screen that floods is refused or dropped, and the others go on', async () => {
    const { join } = await openRoom()
    const [loud, large, quiet] = await Promise.all([join(), join(), join()])
    loud.socket.emit('call', 'seats.list')
    const refusals = await Promise.all(Array.from({ length: 100 }, () => loud.refusal('seats.list')))
    expect(refusals).toContain('tooManyCalls')
    large.socket.emit('call', 'seats.list', 'x'.repeat(ROOM_LIMITS.messageBytes), () => undefined)
    await large.dropped
    expect(await quiet.refusal('seats.list')).toBeUndefined()
  })

  test.each([
    ['websocket', 'call'],
    ['websocket', 'chatter'],
    ['polling', 'call'],
  ])('a flood by %s of "%s" closes the link before most of it is read', async (transport, event) => {
    const { join, code } = await openRoom()
    const [loud, quiet] = await Promise.all([join({ code }, { transports: [transport] }), join()])
    let replies = 0
    for (let sent = 0; sent < 5000; sent += 1) loud.socket.emit(event, 'seats.list', null, () => (replies += 1))
    await loud.dropped
    expect(replies).toBeLessThan(2500)
    expect(await quiet.refusal('seats.list')).toBeUndefined()
  })

  test('a port that is taken, or an address of another PC, is named, and opens nothing', async () => {
    const { store, addClass } = openSchool()
    const { classId } = addClass('Otters', ['Ada'])
    const { command, desk } = teachersPc(store)
    const other = createServer().listen(0, HOST)
    onTestFinished(() => void other.close())
    await once(other, 'listening')
    expect(await command().refusal('command.openRoom', { classId, host: HOST, port: other.address().port })).toBe(
      'portTaken',
    )
    expect(await desk.refusal('room.open', { classId, host: '192.0.2.1' })).toBe('noSuchAddress')
    expect((await desk.call('room.status')).room).toBeNull()
  })
})

describe('seats', () => {
  test('a screen hears no family name, nobody who is away, and none of another child’s needs', async () => {
    const { join, ids, classId, desk } = await openRoom()
    await desk.call('lessons.start', { classId, facts: ['6x7'], absentIds: [ids[3]] })
    await desk.call('comfort.set', { studentId: ids[0], name: 'noTimeLimits', isOn: true })
    await desk.call('comfort.set', { studentId: ids[2], name: 'largerText', isOn: true })
    await desk.call('classes.create', { name: 'Herons', deck: (await desk.call('classes.list'))[0].deck, students: [] })
    const screen = await join()
    const listed = await screen.call('seats.list')
    expect(listed.map(({ given, initial }) => `${given} ${initial}`.trim())).toEqual(['Ada L', 'Ada O', 'Ben'])
    await screen.seat(ids[2])
    await screen.call('classes.list')
    expect(await screen.call('comfort.list')).toEqual({ pc: [], students: { [ids[2]]: ['largerText'] } })
    const players = [ids[0], ids[2]].map((studentId) => ({ kind: 'student', studentId }))
    await screen.call('games.open', await desk.call('games.deal', { classId, activity: 'pairs', players }))
    expect(JSON.stringify(screen.heard)).not.toMatch(/Okoro|Lindqvist|Fairweather|Dasgupta|"Cy"|Herons/)
  })

  test('a child is at one screen, and may leave one that is cut off', async () => {
    const { join, ids, status, seatsOf } = await openRoom()
    const [first, second] = [await join(), await join()]
    const token = await first.seat(ids[0], ids[1])
    await expect(second.seat(ids[0])).rejects.toThrow('seatTaken')

    first.socket.close()
    await vi.waitFor(
      async () => expect((await status()).children.map(({ state }) => state)).toEqual(['cut-off', 'cut-off']),
      10_000,
    )
    await second.seat(ids[0])
    expect(await seatsOf(await join({ token }))).toEqual([ids[1]])
  })

  test('a second tab takes over from the first', async () => {
    const { join, ids, seatsOf, status } = await openRoom()
    const first = await join()
    const second = await join({ token: await first.seat(ids[0]) })
    await first.dropped
    expect(await seatsOf(second)).toEqual([ids[0]])
    expect((await status()).children).toMatchObject([{ studentId: ids[0], state: 'working' }])
  })

  test('a late try of the same page cuts its link, and does not send it out', async () => {
    const { join, ids, seatsOf } = await openRoom()
    const token = await (await join()).seat(ids[0])
    const live = await join({ token, page: 'one' })
    const lost = new Promise((resolve) => live.socket.once('disconnect', resolve))
    await join({ token, page: 'one' })
    expect(await lost).toBe('transport close')
    expect(await seatsOf(await join({ token, page: 'one' }))).toEqual([ids[0]])
  })

  test.each([
    ['she frees the name', ({ desk, ids }) => desk.call('room.freeName', { studentId: ids[0] })],
    [
      'the lesson ends',
      ({ desk }, lessonId) => desk.call('lessons.change', { lessonId, changes: { status: 'ended' } }),
    ],
    [
      'he is marked away',
      ({ desk, ids }, lessonId) => desk.call('lessons.change', { lessonId, changes: { absentIds: [ids[0]] } }),
    ],
    [
      'the class changes',
      ({ desk, addClass }) => desk.call('room.open', { classId: addClass('Herons', ['Di']).classId, host: HOST }),
    ],
  ])('a seat ends when %s, and its screen stays in the room', async (_, end) => {
    const room = await openRoom()
    const { classId, ids, desk } = room
    const lesson = await desk.call('lessons.start', { classId, facts: ['6x7'], absentIds: [] })
    const screen = await room.join()
    await screen.seat(ids[0])
    const sitting = await screen.sit(classId, ids[0])
    await end(room, lesson.id)
    await expect(sitting.answer()).rejects.toThrow('notAllowed')
    expect(screen.heard).toContainEqual(['roomChanged', null])
    expect(await room.seatsOf(screen)).toEqual([])
  })

  test('a child who is taken off the list is at no screen', async () => {
    const { join, ids, classId, desk, status, seatsOf } = await openRoom()
    const screen = await join()
    await screen.seat(ids[0], ids[1])
    await desk.call('students.setRemoved', { classId, studentId: ids[0], isRemoved: true })
    expect(await seatsOf(screen)).toEqual([ids[1]])
    expect((await status()).children.map(({ studentId }) => studentId)).toEqual([ids[1]])
  })

  test('a removed screen’s token is worth nothing', async () => {
    const { join, ids, desk, status } = await openRoom()
    const screen = await join()
    const token = await screen.seat(ids[0])
    await desk.call('room.removeScreen', { screenNumber: (await status()).children[0].screenNumber })
    await screen.dropped
    await expect(join({ token })).rejects.toThrow('wrongCode')
  })

  test('after a restart of her PC the room is back with its seats, but not on another day or once closed', async () => {
    const { store, clock, server, join, classId, ids, desk, count, seatsOf, code } = await openRoom()
    const before = await join()
    const token = await before.seat(ids[0])
    const sitting = await (await before.sit(classId, ids[0])).warmUp()
    const step = sitting.stepOf(typing(rightAnswerIn(sitting.screen.view)))
    const reply = await before.call('sittings.step', step)
    await desk.call('room.order', { lead: 'practice' })
    await hostedBy(server).listener.close()
    expect(await before.dropped).not.toBe('io server disconnect')

    const roomAfterLaunch = async () => {
      const pc = teachersPc(store)
      await resumeRoom(pc.server)
      return { ...pc, room: (await pc.desk.call('room.status')).room }
    }
    clock.nowMs += DAY_MS
    expect((await roomAfterLaunch()).room).toBeNull()
    clock.nowMs -= DAY_MS
    const restarted = await roomAfterLaunch()
    expect(restarted.room).toMatchObject({ code, orders: { lead: 'practice' } })
    const after = await join({ token })
    expect(await seatsOf(after)).toEqual([ids[0]])
    expect(await after.call('sittings.step', step)).toEqual(reply)
    expect(count('answers')).toBe(1)

    await restarted.desk.call('room.close')
    expect((await roomAfterLaunch()).room).toBeNull()
  })
})

describe('work', () => {
  test('a correction is help for everyone at that screen, and for nobody else', async () => {
    const { join, ids, classId, store } = await openRoom()
    const [shared, alone] = [await join(), await join()]
    await shared.seat(ids[0], ids[1])
    await alone.seat(ids[2])
    const sitting = await (await shared.sit(classId, ids[0])).warmUp()
    await sitting.answer(1)
    const whose = (table) => store.all(`SELECT student_id AS id FROM ${table}`).map(({ id }) => id)
    expect(whose('help').sort()).toEqual([ids[0], ids[1]].sort())
    expect(whose('answers')).toEqual([ids[0]])
  })

  test('her page shows who is stuck and what is being missed, until five minutes have passed', async () => {
    const { join, ids, classId, status, clock, store } = await openRoom()
    const screen = await join()
    await screen.seat(ids[0])
    await join()
    const sitting = await (await screen.sit(classId, ids[0])).warmUp()
    const misses = () => store.all(`SELECT fact FROM answers WHERE outcome = 'wrong'`).map(({ fact }) => fact)
    while (misses().length < 3) {
      expect((await status()).children[0].isStuck).toBe(false)
      await sitting.answer(sitting.screen.view.part === 'question' ? 1 : 0)
    }
    const now = await status()
    expect(now).toMatchObject({ guestCount: 1, children: [{ activity: 'practice', isStuck: true, score: null }] })
    expect(new Set(now.missedNow.map(({ fact }) => fact))).toEqual(new Set(misses()))
    clock.nowMs += 6 * 60_000
    expect(await status()).toMatchObject({ missedNow: [], children: [{ isStuck: false }] })
  })

  test('the room runs on while the desk is locked, and a screen cannot lock or lead it', async () => {
    const { join, ids, classId, desk } = await openRoom()
    await desk.call('lock.setPin', { proof: null, pin: '2468' })
    const screen = await join()
    await screen.seat(ids[0])
    const sitting = await screen.sit(classId, ids[0])
    expect(await desk.refusal('room.status')).toBeUndefined()
    await desk.call('lock.lock')
    await sitting.answer()
    expect(await screen.refusal('room.order', { isHeld: false })).toBe('notAllowed')
  })
})

test('the school’s network comes before virtual, unconnected and loopback adapters', () => {
  const at = (address, internal = false) => [
    { family: 'IPv6', address: 'fe80::1' },
    { family: 'IPv4', address, internal },
  ]
  const adapters = adaptersOf({
    Loopback: at('127.0.0.1', true),
    'Ethernet 2': at('169.254.3.4'),
    'vEthernet (WSL)': at('172.20.0.1'),
    Modem: at('198.51.100.7'),
    'Wi-Fi': at('10.4.0.23'),
  })
  expect(adapters.map(({ name }) => name)).toEqual(['Wi-Fi', 'Modem', 'vEthernet (WSL)', 'Ethernet 2', 'Loopback'])
})
