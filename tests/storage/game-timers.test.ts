import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { newDiceGame } from '../../src/core/games/dice/game'
import { setComfort } from '../../src/main/server/school/comforts'
import { sitAt } from '../support/game-screen'
import { openSchool } from '../support/school'
import { gameAt } from '../support/games'

const READING_MS = 2600
const RACE = { mode: 'race', multiply: false, trackLength: 7, inTurn: false, callSeconds: 10 }
const ROLL = { type: 'real-roll', roll: { target: [5], scoring: [5, 6, 1, 3, 2] } }
const SHARP = { kind: 'computer', level: 'sharp' }

const call = (seat, waitedMs = 0) => ({ type: 'call', seat, waitedMs })
const wait = (ms) => vi.advanceTimersByTimeAsync(ms)

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

function lesson({ isUnhurried = false } = {}) {
  const school = openSchool()
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben'])
  const [ada, ben] = ids.map((studentId) => ({ kind: 'student', studentId }))
  setComfort(school.store, { studentId: ids[0], name: 'noTimeLimits', isOn: isUnhurried })
  return {
    ...school,
    screenOf: (child, { gameId }) => sitAt(school.served.screen(classId, ids[child]), gameId),
    /** The computer is to play, and has two pairs to lay. */
    againstComputer: () =>
      school.startAt(classId, 'pairs', gameAt(['2x2 4 3x3 9 7x8', '56'], '', { players: [SHARP, ada] })),
    race: async (rival = ben) =>
      (await school.startAt(classId, 'dice', newDiceGame([ada, rival], 0, RACE, 1))).play(ROLL),
  }
}

describe('a computer player', () => {
  test('moves at a reader’s pace, and no caller may move for it', async () => {
    const table = await lesson().againstComputer()
    expect(await table.refusalOf({ type: 'lay', cards: ['2x2', '9'] })).toBe('notAllowed')
    await wait(READING_MS - 1)
    expect(table.events()).toEqual([])
    await wait(1)
    expect(table.events()).toMatchObject([{ number: 1, announced: { type: 'lay', wasTimed: true } }])
    await wait(READING_MS)
    expect(table.view().pairs[0]).toHaveLength(2)
  })

  test('is hurried once by two presses, and then takes its time again', async () => {
    const { againstComputer, count } = lesson()
    const table = await againstComputer()
    await wait(2000)
    await Promise.all([table.call('games.hurry', table.next()), table.call('games.hurry', table.next())])
    await wait(READING_MS - 1)
    expect(count('moves')).toBe(1)
  })

  test('waits for a press where there are no time limits', async () => {
    const table = await lesson({ isUnhurried: true }).againstComputer()
    await wait(600_000)
    expect(table.view()).toMatchObject({ moveNumber: 0, computersWaitForPress: true })
    await table.call('games.hurry', table.next())
    expect(table.view().moveNumber).toBe(1)
  })

  test('waits while every screen is paused, and then starts its wait again', async () => {
    const { againstComputer, screenOf, count } = lesson()
    const pc = await againstComputer()
    const tablet = await screenOf(0, pc)
    await pc.call('games.pause', { isPaused: true })
    await wait(READING_MS + 2000)
    await tablet.call('games.pause', { isPaused: true })
    await wait(600_000)
    await pc.call('games.pause', { isPaused: false })
    await wait(READING_MS - 1)
    expect(count('moves')).toBe(1)
    await wait(1)
    expect(count('moves')).toBe(2)
  })

  test.each([
    ['leaves the game', (_, table) => table.call('games.leave')],
    ['reloads its page', ({ served, window }) => served.server.forgetPage(window.caller)],
    ['is closed', ({ served, window }) => served.server.disconnect(window.caller)],
    ['is let go by a server that is closing', ({ served }) => served.server.close()],
  ])('stops when its last caller %s', async (_, go) => {
    const school = lesson()
    await go(school, await school.againstComputer())
    expect(vi.getTimerCount()).toBe(0)
    await wait(600_000)
    expect(school.count('moves')).toBe(0)
  })

  test('waits for a task that holds the data, and is stopped by a caller who leaves meanwhile', async () => {
    const { store, served, againstComputer, count } = lesson()
    await againstComputer()
    async function holdData(meanwhile = () => undefined) {
      const task = Promise.withResolvers()
      void store.mutex.runExclusive(() => task.promise)
      const before = count('moves')
      await wait(10 * READING_MS)
      expect(count('moves')).toBe(before)
      task.resolve(meanwhile())
      await wait(0)
    }
    await holdData()
    expect(count('moves')).toBe(1)
    await holdData(() => served.server.close())
    expect(count('moves')).toBe(1)
  })

  test('whose move cannot be saved says why, and waits to be tried again', async () => {
    const { store, againstComputer, count } = lesson()
    const table = await againstComputer()
    store.run(`CREATE TEMP TRIGGER fault BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'fault'); END`)
    await wait(READING_MS)
    store.run('DROP TRIGGER fault')
    await wait(600_000)
    expect(table.events()).toMatchObject([{ number: 0, failure: { values: { detail: 'fault' } } }])
    await table.call('games.hurry', table.next())
    expect(table.screen()).toMatchObject({ number: 1, failure: null })
    await wait(READING_MS)
    expect(count('moves')).toBe(2)
  })

  test('calls and claims in Target Dice, where it cannot be hurried and beats a late call', async () => {
    const table = await lesson().race(SHARP)
    const late = table.next(call(0))
    expect(await table.refusal('games.hurry', table.next())).toBe('badRequest')
    await wait(6999)
    expect(table.events()).toEqual([])
    await wait(6000)
    expect(table.events().map(({ announced }) => announced.type)).toEqual(['call', 'claim'])
    expect(await table.refusal('games.move', late)).toBe('staleMove')
  })
})

describe('a caller in Target Dice', () => {
  test('has ten seconds from each of their own taps, and then loses the call', async () => {
    const { store, race, screenOf } = lesson()
    const pc = await race()
    const [ada, ben] = [await screenOf(0, pc), await screenOf(1, pc)]
    await ada.play(call(0))
    await wait(9000)
    await ada.call('games.tap')
    await wait(9999)
    await ben.call('games.tap')
    expect(ada.view()).toMatchObject({ stage: { name: 'building' }, callMs: 10_000 })
    await wait(1)
    expect(ada.screen()).toMatchObject({ announced: { type: 'lose-call', wasTimed: true }, view: { waiting: 0 } })
    expect(store.all('SELECT outcome FROM dice_claims')).toEqual([{ outcome: 'blank' }])
  })

  test.each([
    ['in a pause', false, true],
    ['with no time limits', true, false],
  ])('keeps the call %s', async (_, isUnhurried, isPaused) => {
    const table = await lesson({ isUnhurried }).race()
    await table.play(call(1))
    await table.call('games.pause', { isPaused })
    await wait(600_000)
    expect([table.view().stage.name, table.events()]).toEqual(['building', []])
  })

  test('waits five seconds of play after a miss, whatever their screen says', async () => {
    const table = await lesson().race()
    await table.play(call(0), { type: 'claim', sum: '6', places: [] })
    await wait(60_000)
    await table.play({ type: 'carry-on' })
    await table.call('games.pause', { isPaused: true })
    await wait(60_000)
    await table.call('games.pause', { isPaused: false })
    await wait(3000)
    await table.play({ type: 'hint' })
    await wait(1999)
    expect(await table.refusalOf(call(0, 5000))).toBe('badRequest')
    await wait(1)
    await table.play(call(0, table.view().waitedMs), { type: 'lose-call' })
    expect(await table.refusalOf(call(0, 5000))).toBe('badRequest')
  })
})
