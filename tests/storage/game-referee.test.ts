import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { newDiceGame } from '../../src/core/games/dice/game'
import { editStudent } from '../../src/main/server/school/roster'
import { sitAt } from '../support/game-screen'
import { ask, lay } from '../support/games'
import { openSchool } from '../support/school'

const HANDS = ['7x8 4', '56 9x9']
const PILE = '81 2x2'
const CARRY_ON = { type: 'carry-on' }
const RACE = { mode: 'race', multiply: false, trackLength: 7, inTurn: false, callSeconds: null }
const ROLL = { type: 'real-roll', roll: { target: [5], scoring: [5, 6, 1, 3, 2] } }

function room() {
  const school = openSchool()
  const otters = school.addClass('Otters', ['Ada', 'Ben', 'Cai'])
  const { classId, ids } = otters
  const players = ids.slice(0, 2).map((studentId) => ({ kind: 'student', studentId }))
  const screenOf = (...seats) => school.served.screen(classId, ...seats.map((seat) => ids[seat]))

  /** The game at the PC, at Ada's screen and at Ben's. */
  async function everywhere(opening) {
    const pc = await opening
    return { pc, ada: await sitAt(screenOf(0), pc.gameId), ben: await sitAt(screenOf(1), pc.gameId) }
  }
  return {
    ...{ ...school, ...otters, otters, players, screenOf },
    pairs: (options = {}) => everywhere(school.start(otters, HANDS, PILE, options)),
    dice: () => everywhere(school.startAt(classId, 'dice', newDiceGame(players, 0, RACE, 987_654))),
    deal: async (order) => school.stateOf((await school.window.call('games.deal', { classId, ...order })).gameId),
  }
}

describe('dealing', () => {
  test('River Pairs has the chosen length and starter, and only the facts that the players share', async () => {
    const { store, ids, players, deal } = room()
    editStudent(store, ids[1], { ownSet: { ...PRESETS.upTo10, tables: [7] } })
    const { table, facts } = await deal({ activity: 'pairs', players, starter: 1, choices: { length: 'medium' } })
    const cards = [...table.hands.flat(), ...table.pile]
    expect([cards.length, table.turn, facts.length]).toEqual([40, 1, 9])
    expect(cards.filter((card) => card.includes('x') && !card.includes('7'))).toEqual([])
  })

  test('the facts to teach are topped up, and only teams get any from outside the set', async () => {
    const { players, deal } = room()
    const order = { activity: 'pairs', facts: ['7x8', '12x12'] }
    const forChildren = await deal({ ...order, players })
    const forTeams = await deal({ ...order, players: [{ kind: 'team' }, { kind: 'team' }] })
    expect([forChildren, forTeams].map(({ facts }) => [facts.length, facts[0], facts.includes('12x12')])).toEqual([
      [6, '7x8', false],
      [6, '7x8', true],
    ])
  })

  test('Target Dice is a race unless a way was chosen, and a lesson’s teams multiply in turn', async () => {
    const { window, players, deal } = room()
    await window.call('settings.setForPlay', { diceOptions: { ...RACE, mode: 'senior', trackLength: 15 } })
    const teams = [{ kind: 'team' }, { kind: 'team' }]
    const dealt = [
      await deal({ activity: 'dice', players }),
      await deal({ activity: 'dice', players: teams, choices: { mode: 'senior' } }),
      await deal({ activity: 'dice', players: teams }),
    ]
    expect(dealt.map(({ options }) => options)).toMatchObject([
      { mode: 'race', trackLength: 15, multiply: false, inTurn: false },
      { mode: 'senior', multiply: false, inTurn: false },
      { mode: 'race', multiply: true, inTurn: true },
    ])
  })

  test('an order that cannot be met saves no game', async () => {
    const { store, window, classId, ids, players, screenOf, count } = room()
    const order = { classId, activity: 'pairs', players }
    for (const wrong of [{ starter: 2 }, { players: players.slice(1) }, { choices: { length: 'endless' } }])
      expect(await window.refusal('games.deal', { ...order, ...wrong })).toBe('badRequest')
    expect(await screenOf(0).refusal('games.deal', order)).toBe('notAllowed')
    editStudent(store, ids[1], { ownSet: { ...PRESETS.upTo5, tables: [12] } })
    await expect(window.call('games.deal', order)).rejects.toThrow('River Pairs needs 6 facts')
    expect(count('games')).toBe(0)
  })
})

describe('a move', () => {
  test('is marked by the referee, whatever is sent with it, and every other screen hears of it', async () => {
    const { store, ids, pairs } = room()
    const { pc, ada, ben } = await pairs()
    await ada.play({ ...ask(1, '7x8', '54'), outcome: 'right', studentId: ids[1] })
    expect(store.all('SELECT student_id, given, outcome FROM answers')).toEqual([
      { student_id: ids[0], given: '54', outcome: 'wrong' },
    ])
    expect([ada, ben, pc].map((table) => [table.screen().number, table.events().length])).toEqual([
      [1, 0],
      [1, 1],
      [1, 1],
    ])
  })

  test('that arrives twice is saved once, and a rival for its number is refused', async () => {
    const { pairs, count } = room()
    const { pc, ada } = await pairs()
    const [request, rival] = [ada.next(ask(1, '7x8', '56')), ada.next(ask(1, '7x8', '54'))]
    await Promise.all([ada.call('games.move', request), ada.call('games.move', request)])
    const [first, second] = ada.screens().slice(-2)
    expect(second.view).toEqual(first.view)
    for (const table of [ada, pc]) expect(await table.refusal('games.move', rival)).toBe('staleMove')
    expect([count('moves'), count('answers'), pc.events().length]).toEqual([1, 1, 1])
  })

  test.each([
    ['a card that is not held', ask(1, '9x9', '81')],
    ['an ask of oneself', ask(0, '7x8', '56')],
    ['a lay of another’s card', lay('7x8', '56')],
    ['a hint that is not on offer', { type: 'take-hint', card: '7x8' }],
    ['a check with nothing to check', { type: 'judge', says: 'right' }],
    ['another game’s move', { type: 'roll' }],
  ])('is refused if it is %s', async (_, move) => {
    const { pairs, count } = room()
    expect(await (await pairs()).ada.refusalOf(move)).toBe('badRequest')
    expect([count('moves'), count('answers'), count('help')]).toEqual([0, 0, 0])
  })

  test('is refused for another’s seat in River Pairs', async () => {
    const { pairs, count } = room()
    const { ada, ben } = await pairs({ checker: true })
    expect(await ben.refusalOf({ type: 'dont-know', card: '7x8' })).toBe('notAllowed')
    await ada.play(ask(1, '7x8', '56'))
    expect(await ada.refusalOf({ type: 'judge', says: 'not-right' })).toBe('notAllowed')
    await ben.play({ type: 'judge', says: 'not-right' })
    expect(await ada.refusalOf(CARRY_ON)).toBe('notAllowed')
    expect(count('moves')).toBe(2)
  })

  test('is refused for another’s seat in Target Dice, where the referee judges the sum', async () => {
    const { store, ids, dice } = room()
    const { ada, ben } = await dice()
    for (const move of [{ type: 'roll' }, ROLL]) expect(await ben.refusalOf(move)).toBe('notAllowed')
    await ada.play(ROLL)
    const call = { type: 'call', seat: 1, waitedMs: 0 }
    const claim = { type: 'claim', sum: '6+1', places: [] }
    expect(await ada.refusalOf(call)).toBe('notAllowed')
    await ben.play(call)
    for (const move of [claim, { type: 'lose-call' }, { type: 'give-up' }])
      expect(await ada.refusalOf(move)).toBe('notAllowed')
    expect(await ben.refusalOf({ ...claim, sum: '4+1' })).toBe('badRequest')
    await ben.play(claim)
    expect(store.all('SELECT student_id, outcome FROM dice_claims')).toEqual([{ student_id: ids[1], outcome: 'wrong' }])
  })

  test('is refused from a screen with no child at the table, or one who has left it', async () => {
    const { pairs, screenOf, count } = room()
    const { gameId } = (await pairs()).pc
    const [cai, ada] = [screenOf(2), screenOf(0)]
    const end = { gameId, number: 1, move: { type: 'end-early' } }
    expect(await cai.refusal('games.open', { gameId })).toBe('notAllowed')
    expect(await cai.refusal('games.move', end)).toBe('gameNotOpen')
    await ada.call('games.open', { gameId })
    ada.caller.studentIds = cai.caller.studentIds
    expect(await ada.refusal('games.move', end)).toBe('notAllowed')
    expect(count('moves')).toBe(0)
  })

  test('that ends the game is never too late, and gives every screen the scores', async () => {
    const { pairs } = room()
    const { pc, ada } = await pairs()
    const end = pc.next({ type: 'end-early' })
    await ada.play(ask(1, '7x8', '56'))
    await pc.call('games.move', end)
    expect(ada.screen()).toMatchObject({ announced: { type: 'end-early' }, finishers: [{ score: 1 }, { score: 0 }] })
  })
})

describe('a screen', () => {
  const sentTo = (table) => JSON.stringify([table.details, table.screens()])

  test('in the room is sent its own hand, and no other card, miss or seed', async () => {
    const { pairs } = room()
    const { pc, ada, ben } = await pairs()
    await ada.play({ type: 'dont-know', card: '7x8' }, ask(1, '7x8', '54'))
    expect(ada.view()).toMatchObject({ hand: ['7x8', '4', '81'], review: { drew: '81' } })
    expect(ben.view()).toMatchObject({ hand: ['56', '9x9'], review: null, handSizes: [3, 2] })

    // The set of facts is public, and names every multiplication.
    const cardsSentTo = (table) =>
      [
        ...new Set(
          sentTo(table)
            .replace(/"facts":\[.*?\]/g, '')
            .match(/(?<=")\d+(x\d+)?(?=")/g),
        ),
      ].sort()
    expect([ben, pc].map(cardsSentTo)).toEqual([['54', '56', '9x9'], ['54']])
    for (const table of [pc, ben]) expect(sentTo(table)).not.toMatch(/seed|"pile"|tallies|dont-know|ownSet/)
  })

  test('is sent no seed of Target Dice', async () => {
    const { ada, ben } = await room().dice()
    await ada.play({ type: 'roll' }, { type: 'roll' })
    expect(ben.view().roll.scoring).toHaveLength(5)
    expect(sentTo(ben)).not.toMatch(/seed|987654/)
  })

  test('that children share has a hand only while its curtain is open', async () => {
    const { pairs } = room()
    const { pc, ben } = await pairs()
    const handAfter = async (route, input) => (await pc.call(route, input), pc.view().hand)
    expect(pc.view().hand).toBeUndefined()
    expect(await pc.refusal('games.uncover', { seat: 1 })).toBe('staleMove')
    expect(await ben.refusal('games.uncover', { seat: 0 })).toBe('notAllowed')

    expect(await handAfter('games.uncover', { seat: 0 })).toEqual(['7x8', '4'])
    expect(await handAfter('games.pause', { isPaused: true })).toBeUndefined()
    await pc.call('games.uncover', { seat: 0 })
    expect(await handAfter('games.move', pc.next(ask(1, '7x8', '56')))).toBeUndefined()
  })

  test('keeps the curtain open for a private review, and closes it as the turn passes', async () => {
    const { pc } = await room().pairs()
    await pc.call('games.uncover', { seat: 0 })
    await pc.play(ask(1, '7x8', '54'))
    expect(pc.view().review.drew).toBe('81')
    await pc.play(CARRY_ON)
    expect([pc.view().actor, pc.view().hand]).toEqual([1, undefined])
  })

  test('follows a game that a restore has put back, and may make the same move again', async () => {
    const { store, pairs, count } = room()
    const { ada, ben } = await pairs()
    await ada.play(ask(1, '7x8', '56'))
    store.run('UPDATE games SET state_json = first_state_json, move_number = 0')
    store.run('DELETE FROM moves')
    expect(await ada.refusalOf(ask(1, '4', '2x2'))).toBe('staleMove')
    expect(ben.view().hand).toEqual(['56', '9x9'])
    await ada.play(ask(1, '7x8', '56'))
    expect(count('moves')).toBe(1)
  })

  test('has one game open, and hears no more of the one before', async () => {
    const { otters, start, pairs } = room()
    const { pc, ada } = await pairs()
    await start(otters, HANDS)
    await ada.play(ask(1, '7x8', '56'))
    expect([pc.events(), await pc.refusalOf(CARRY_ON)]).toEqual([[], 'gameNotOpen'])
  })
})
