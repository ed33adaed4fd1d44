import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { seededRandom } from '../../src/core/random'
import { AWAY_AFTER_MS } from '../../src/main/server/play/absences'
import { LATECOMERS_WAIT_MS, NEXT_GAME_WAIT_MS } from '../../src/main/server/room/tables'
import { gameAt } from '../support/games'
import { roomOfScreens } from '../support/tables'

const wait = (ms) => vi.advanceTimersByTimeAsync(ms)
const alone = (count) => Array.from({ length: count }, (_, child) => [child])
const sizesOf = (tables) => tables.map(({ length }) => length).sort()
const setOf = (tables) => ({ ...PRESETS.upTo10, tables })

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

/** River Pairs at one table, with these hands and the first to play. */
async function tableWith(hands, pile = '', seating = alone(hands.length)) {
  const room = await roomOfScreens(hands.length + 1, seating)
  await room.order({ lead: 'pairs' })
  const [{ gameId, details }] = await room.sit()
  const { players } = details
  const state = { ...gameAt(hands, pile, { players, checker: true }), isAcrossScreens: true }
  room.store.run('UPDATE games SET state_json = ? WHERE id = ?', JSON.stringify(state), gameId)
  return { ...room, gameId, places: await room.sit() }
}

async function playToTheEnd(places, luck, afterMove = () => undefined) {
  while (!places[0].screen.finishers) {
    let hasMoved = false
    for (const place of places) {
      if (await place.play({ isWrong: luck() < 0.2, luck })) [hasMoved] = [true, await afterMove()]
    }
    if (!hasMoved) await wait(3000)
  }
}

describe('seating', () => {
  test('puts a class in threes and fours, with each screen at one table and each table at a game of its own', async () => {
    const pairs = Array.from({ length: 12 }, (_, screen) => [screen * 2, screen * 2 + 1])
    const room = await roomOfScreens(30, [...pairs, [24, 25, 26], [27], [28], [29]])
    await room.order({ lead: 'pairs' })
    const tables = await room.tables()
    expect(tables.flat()).toHaveLength(30)
    expect(new Set(sizesOf(tables))).toEqual(new Set([3, 4]))
    const places = await room.sit()
    expect(new Set(places.map(({ gameId }) => gameId)).size).toBe(tables.length)
    expect(await room.pc.desk.call('games.unfinished', { classId: room.classId })).toEqual([])
  })

  test('keeps children with their own sets together, and deals them nothing else', async () => {
    const room = await roomOfScreens(7, alone(7))
    for (const child of [1, 3, 5])
      await room.pc.desk.call('students.setOwnSet', { studentId: room.ids[child], ownSet: setOf([2]) })
    await room.order({ lead: 'pairs' })
    expect(await room.tables()).toEqual([
      [1, 3, 5],
      [0, 2, 4, 6],
    ])
    const [, place] = await room.sit()
    expect(place.screen.view.facts.every((fact) => fact.startsWith('2x'))).toBe(true)
  })

  test('says so when a child’s set is too small, and the others play', async () => {
    const room = await roomOfScreens(4, alone(4))
    const ownSet = { ...setOf([]), switchedOn: ['2x2', '2x3'] }
    await room.pc.desk.call('students.setOwnSet', { studentId: room.ids[0], ownSet })
    await room.order({ lead: 'pairs' })
    expect(await room.screens[0].call('tables.own')).toMatchObject({ gameId: null, problem: { code: 'tooFewFacts' } })
    expect(await room.tables()).toEqual([[0], [1, 2, 3]])
  })

  test('gives latecomers a table of their own, with a computer for one who stays alone', async () => {
    const room = await roomOfScreens(7, alone(3))
    await room.order({ lead: 'pairs' })
    const [{ gameId }] = await room.sit()
    const late = await room.addScreen([3])
    expect(await late.call('tables.own')).toBeNull()
    await wait(LATECOMERS_WAIT_MS)
    const [place] = await room.sit([late])
    expect(place.details.players.map(({ kind }) => kind)).toEqual(['student', 'computer'])
    await room.addScreen([4])
    await room.addScreen([5, 6])
    expect(await room.tables()).toEqual([[0, 1, 2], [3], [4, 5, 6]])
    expect((await room.screens[0].call('tables.own')).gameId).toBe(gameId)
  })

  test('a child who is moved starts a game at the new table, and loses the old hand to a computer', async () => {
    const room = await roomOfScreens(10, alone(10))
    await room.order({ lead: 'pairs' })
    const [first, second] = await room.tables()
    const places = await room.sit()
    const [moved, stays] = first
    const move = (child, to) => room.pc.desk.refusal('tables.move', { studentId: room.ids[child], to })
    expect([await move(moved, 2), await move(moved, 2)]).toEqual([undefined, undefined])

    expect((await room.tables())[1].toSorted()).toEqual([...second, moved].toSorted())
    expect(places[stays].screen.view.away).toEqual(places[moved].screen.seats)
    expect(await room.screens[moved].refusal('games.open', { gameId: places[moved].gameId })).toBe('notAllowed')
    expect(room.store.all('SELECT 1 FROM games WHERE is_over = 0')).toHaveLength(3)
    expect(await move(moved, 9)).toBe('noSuchTable')
    const refusals = []
    for (const child of (await room.tables())[2]) refusals.push(await move(child, 2))
    expect(refusals.at(-1)).toBe('tableFull')
  })

  test('other work ends the games, and no child can', async () => {
    const { screens, gameId, order, tables, store } = await tableWith(['7x8', '56'])
    expect(await screens[0].refusal('games.move', { gameId, number: 1, move: { type: 'end-early' } })).toBe(
      'notAllowed',
    )
    await order({ lead: 'practice' })
    expect(await tables()).toEqual([])
    expect(store.all('SELECT is_over FROM games')).toEqual([{ is_over: 1 }])
  })

  test('a screen deals a game of its own only in free choice', async () => {
    const { screens, classId, ids, order } = await roomOfScreens(2, [[0, 1]])
    const players = ids.map((studentId) => ({ kind: 'student', studentId }))
    const deal = () => screens[0].refusal('games.deal', { classId, activity: 'pairs', players })
    expect(await deal()).toBeUndefined()
    await order({ lead: 'practice' })
    expect(await deal()).toBe('notNow')
  })

  test('the next game starts when every screen is ready, or a while after the first, unless she has said stop', async () => {
    const { places, screens, order, store } = await tableWith(['7x8 56', ''])
    const again = async (screen) =>
      screen.call('tables.playAgain', { gameId: (await screen.call('tables.own')).gameId })
    const gameCount = () => store.all('SELECT 1 FROM games').length
    const finish = () => store.run('UPDATE games SET is_over = 1')
    await again(screens[0])
    await playToTheEnd(places, () => 0.5)
    await again(screens[1])
    await wait(NEXT_GAME_WAIT_MS - 1)
    expect(gameCount()).toBe(1)
    await wait(1)
    expect(gameCount()).toBe(2)

    finish()
    for (const screen of screens) await again(screen)
    expect(gameCount()).toBe(3)
    finish()
    await order({ isFinishing: true })
    for (const screen of screens) await again(screen)
    await wait(NEXT_GAME_WAIT_MS)
    expect(gameCount()).toBe(3)
  })
})

describe('River Pairs at a screen each', () => {
  const ASK = { type: 'ask', seat: 1, with: '7x8', for: '56' }

  test('the child who is asked hands the card over, and everyone else checks at once', async () => {
    const { places, logOf, screens, gameId } = await tableWith(['7x8 4', '56 2x2', '3x3 9'])
    const [ada, ben, cy] = places
    await ada.move(ASK)
    expect(cy.screen.view).toMatchObject({ stage: 'asked', asked: { by: 0, seat: 1, for: '56' }, hand: ['3x3', '9'] })
    expect(await screens[2].refusal('games.move', { gameId, number: 2, move: { type: 'reply' } })).toBe('notAllowed')
    await ben.move({ type: 'reply' })
    expect([ada.screen.view.hand, ben.screen.view.hand]).toEqual([['4'], ['2x2']])

    // Both chose before either saw the other's move.
    await ben.move({ type: 'judge', says: 'right', seat: 1 }, 3)
    await cy.move({ type: 'judge', says: 'not-right', seat: 2 }, 3)
    expect([0, 1, 2].map(logOf)).toEqual([[['recall', '56']], [['judge', 'true']], [['judge', 'false']]])
    expect([ben.screen.view.review, cy.screen.view.review.corrections]).toEqual([null, [{ a: 7, b: 8 }]])
  })

  test('the table does not wait long for a reply, a check or a review, and silence is no answer', async () => {
    const { places, logOf } = await tableWith(['7x8 4', '56 2x2', '3x3 9'])
    const [ada, , cy] = places
    await ada.move(ASK)
    await wait(12_000)
    await cy.move({ type: 'judge', says: 'dont-know', seat: 2 })
    await wait(8000)
    expect(ada.screen.view.stage).toBe('review')
    await wait(20_000)
    expect(ada.screen.view).toMatchObject({ stage: 'turn', actor: 0, pairs: [[['7x8', '56']], [], []] })
    expect(logOf(1)).toEqual([])
  })

  test('a check that is sent again after a restart is stored once, and one for an earlier pair not at all', async () => {
    const { places, screens, gameId, restart, sit, logOf } = await tableWith(['7x8 56 2x2 4', '3x3', '9'])
    const check = { gameId, number: 2, move: { type: 'judge', says: 'right', seat: 1 } }
    await places[0].move({ type: 'lay', cards: ['7x8', '56'] })
    await screens[1].call('games.move', check)
    await restart()
    const [ada] = await sit()
    expect(await screens[1].refusal('games.move', check)).toBe('staleMove')
    await wait(8000)
    await ada.move({ type: 'lay', cards: ['2x2', '4'] })
    expect(await screens[1].refusal('games.move', check)).toBe('staleMove')
    expect(logOf(1)).toEqual([['judge', 'true']])
  })

  test('a computer minds the hand of a screen that is gone for half a minute, and nothing that it does is the child’s', async () => {
    const { places, screens, logOf, store, sit } = await tableWith(['7x8 56 2x2 4 5x5', '25'])
    const [, ben] = places
    screens[0].cutOff()
    await wait(AWAY_AFTER_MS - 1)
    expect(ben.screen).toMatchObject({ number: 0, view: { away: [] } })
    await wait(1 + 2600)
    expect(ben.screen.view).toMatchObject({ stage: 'check', away: [0] })
    await ben.play()

    screens[0].connect()
    const [ada] = await sit([screens[0]])
    await wait(60_000)
    expect(ada.screen.view).toMatchObject({ stage: 'turn', actor: 0, away: [], handSizes: [3, 1] })
    expect([logOf(0), store.all('SELECT 1 FROM help')]).toEqual([[], []])
    await expect(ada.move({ ...ASK, with: '5x5', for: '26', isMinded: true })).rejects.toThrow()
  })

  test('a child who is given other work for a moment gets the hand back', async () => {
    const { places, order, ids, tables } = await tableWith(['7x8 4', '56 2x2'])
    await order({ ownLeads: { [ids[1]]: 'practice' } })
    expect([await tables(), places[0].screen.view.away]).toEqual([[[0]], [1]])
    await order({ ownLeads: {} })
    await tables()
    await places[0].move(ASK)
    expect(places[1].screen.view).toMatchObject({ stage: 'asked', away: [], hand: ['56', '2x2'] })
  })

  test('Eyes on me stops the table, and nobody is missed meanwhile', async () => {
    const { places, screens, order } = await tableWith(['7x8 56', '2x2 4'])
    screens[0].cutOff()
    await order({ isHeld: true })
    await wait(600_000)
    await order({ isHeld: false })
    await wait(AWAY_AFTER_MS - 1)
    expect(places[1].screen).toMatchObject({ number: 0, view: { away: [] } })
  })

  test('children who share a screen have the curtain, and a correction is help for them both', async () => {
    const { places, store, ids } = await tableWith(['7x8', '56', '2x2 4'], '', [[0, 1], [2]])
    const [shared] = places
    expect(shared.screen.view).not.toHaveProperty('hand')
    await shared.move({ ...ASK, seat: 2, for: '54' })
    await places[1].play()
    const helped = store.all('SELECT student_id AS id FROM help').map(({ id }) => ids.indexOf(id))
    expect(helped.sort()).toEqual([0, 1])
  })

  test.each([1, 2, 3])(
    'no message to a screen holds a hidden card, and each log is what was typed (game %i)',
    async (seed) => {
      const room = await roomOfScreens(4, [[0], [1], [2, 3]])
      await room.order({ lead: 'pairs' })
      const places = await room.sit()
      const stateNow = () => JSON.parse(room.store.get('SELECT state_json FROM games').state_json)
      const states = new Map([[0, stateNow()]])
      await playToTheEnd(places, seededRandom(seed, 0), () => void states.set(stateNow().moveNumber, stateNow()))

      for (const [index, { heard }] of room.screens.entries()) {
        const sent = heard.map((message) => message?.screen ?? message).filter((message) => message?.view)
        expect(sent.length).toBeGreaterThan(states.size - 1)
        for (const { number, view, seats } of sent) {
          const { table, heard: plays, stage } = states.get(number)
          expect(seats).toEqual(places[index].screen.seats)
          const spoken = [...plays, view.underCheck].flatMap((play) => [play?.ask?.for, play?.shown ?? []].flat())
          const own = seats.includes(view.seat) ? table.hands[view.seat] : []
          const mayKnow = [...own, ...table.pairs.flat(2), ...spoken, stage.name === 'asked' && stage.play.for]
          const cardsSent = JSON.stringify({ ...view, facts: [] }).match(/(?<=")\d+(x\d+)?(?=")/g) ?? []
          expect(cardsSent.filter((card) => !mayKnow.includes(card))).toEqual([])
          expect(view.facts).toHaveLength(45)
        }
        expect(JSON.stringify(heard)).not.toMatch(new RegExp(`"pile"|"hands"|"seed"|${stateNow().seed}`))
      }
      expect([0, 1, 2, 3].map(room.logOf)).toEqual(room.ids.map((id) => room.typed.get(id)))
    },
  )
})
