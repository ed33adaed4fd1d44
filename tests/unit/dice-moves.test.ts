import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { diceGame, diceMove } from '../../src/core/games/dice/schema'
import { computerPlan } from '../../src/core/games/dice/computer'
import { diceFinishers } from '../../src/core/games/dice/finish'
import { freePlaces, goalOf, newDiceGame, sidesOf } from '../../src/core/games/dice/game'
import { makeDiceMove, mayCall } from '../../src/core/games/dice/moves'
import { hasAnotherHint, hintsGiven, waysLeft, wayWithMoreDice } from '../../src/core/games/dice/referee'
import { replayDice } from '../../src/core/games/dice/replay'
import { anyComputer, SEEDED, student, studentId } from '../support/games'

const OPTIONS = { mode: 'race', multiply: false, trackLength: 7, inTurn: false, callSeconds: 10 }
const [CARRY_ON, GIVE_UP, HINT, PASS] = ['carry-on', 'give-up', 'hint', 'pass'].map((type) => ({ type }))

const rolled = (target, ...scoring) => ({ type: 'real-roll', roll: { target: [target].flat(), scoring } })
const call = (seat) => ({ type: 'call', seat, waitedMs: 5000 })
const says = (seat, sum, places = []) => [call(seat), { type: 'claim', sum, places }]
const FIVE = rolled(5, 5, 6, 1, 3, 2)

function run({ players = [student(0), student(1), student(2)], ...options }, ...moves) {
  const result = { game: newDiceGame(players, 0, { ...OPTIONS, ...options }, 1), claims: [], facts: [] }
  for (const move of moves.flat()) {
    const { game, claims, responses } = makeDiceMove(result.game, move)
    result.game = game
    result.claims.push(...claims)
    result.facts.push(...responses.map(({ kind, fact, outcome }) => `${kind} ${fact.a}x${fact.b} ${outcome}`))
  }
  return result
}

describe('the race', () => {
  test('the target is rolled before the five dice', () => {
    expect(run({}, { type: 'roll' }).game).toMatchObject({
      stage: { name: 'roll-dice' },
      roll: { target: [expect.any(Number)], scoring: [] },
    })
    expect(() => run({}, { type: 'roll' }, call(0))).toThrow('no move during')
  })

  test('tokens move when no way is left, and the roll passes on', () => {
    expect(run({}, FIVE, says(1, '2+3')).game.scores).toEqual([0, 0, 0])
    const { game } = run({}, FIVE, says(1, '6+1+3-5'))
    expect(game).toMatchObject({ stage: { name: 'round-over', givenUp: false }, scores: [0, 4, 0] })
    expect(wayWithMoreDice(game).dice).toHaveLength(5)
    expect(makeDiceMove(game, CARRY_ON).game).toMatchObject({ roller: 1, finds: [], stage: { name: 'roll-target' } })
  })

  test('a dead roll is rolled again by the same player', () => {
    const { game } = run({}, rolled(11, 2, 2, 4, 2, 2))
    expect(game.stage.name).toBe('dead-roll')
    expect(makeDiceMove(game, { type: 'roll' }).game).toMatchObject({ roller: 0, stage: { name: 'roll-dice' } })
  })

  test('the die that was tapped is the one kept', () => {
    expect(freePlaces(run({}, rolled(2, 2, 6, 4, 2, 1), says(0, '2', [3])).game)).toEqual([0, 1, 2, 4])
  })

  test.each([
    ['a wrong claim', [...says(0, '6-2'), CARRY_ON], 'wrong'],
    ['a lost call', [call(0), { type: 'lose-call' }], 'blank'],
  ])('after %s only the others may call, for five seconds', (_name, moves, outcome) => {
    const { game, claims } = run({}, FIVE, moves)
    expect([mayCall(game, 0, 4999), mayCall(game, 1, 0), mayCall(game, 0, 5000)]).toEqual([false, true, true])
    expect([freePlaces(game).length, claims.map((claim) => claim.outcome)]).toEqual([5, [outcome]])
  })

  test('dice already kept still score when the round is given up, or the game ended', () => {
    expect(run({}, FIVE, says(2, '2+3'), GIVE_UP).game.scores).toEqual([0, 0, 2])
    expect(run({}, FIVE, says(2, '2+3'), { type: 'end-early' }).game.scores).toEqual([0, 0, 2])
    expect(run({}, FIVE, says(2, '2+3'), GIVE_UP, { type: 'end-early' }).game.scores).toEqual([0, 0, 2])
  })

  test('of those over the line the furthest wins, and a tie is shared', () => {
    const round = (seat) => [FIVE, ...says(seat, '3+2+5-6+1'), CARRY_ON]
    const winners = (...last) =>
      diceFinishers(run({}, round(0), round(1), FIVE, ...last, CARRY_ON).game).map(({ isWinner }) => isWinner)
    expect(winners(says(0, '2+3'), says(1, '6-1'), says(1, '5'))).toEqual([false, true, false])
    expect(winners(says(0, '2+3'), says(1, '6-1'), says(2, '5'))).toEqual([true, true, false])
  })

  test('in turn, the call goes round from the roller, and a round of passes gives up', () => {
    const callers = (...moves) =>
      [0, 1, 2].filter((seat) => mayCall(run({ inTurn: true }, FIVE, ...moves).game, seat, 0))
    expect([callers(), callers(says(0, '5')), callers(PASS, says(1, '6'), CARRY_ON)]).toEqual([[0], [1], [2]])
    expect(run({ inTurn: true }, FIVE, PASS, PASS, PASS).game.stage).toEqual({ name: 'round-over', givenUp: true })
  })

  describe('in turn, it ends only once all have had as many first calls', () => {
    const teams = { inTurn: true, players: Array(6).fill({ kind: 'team' }) }
    const DEAD = rolled(11, 2, 2, 4, 2, 2)

    /** The first team to call takes all five dice, and everyone else passes whenever they can. */
    function firstCallers(start, before = []) {
      const callers = []
      for (let game = start; game.stage.name !== 'over';) {
        const play = (...moves) => (game = moves.reduce((state, move) => makeDiceMove(state, move).game, game))
        play(...(callers.length === 1 ? before : []), FIVE)
        callers.push(game.turn)
        while (game.stage.name === 'open') play(...(game.turn === callers[0] ? says(game.turn, '3+2+5-6+1') : [PASS]))
        play(CARRY_ON)
      }
      return callers
    }
    const begunBy = (seat, options = {}) =>
      newDiceGame(teams.players, seat, { ...OPTIONS, inTurn: true, ...options }, 1)

    test('whoever began, and whatever was rolled again', () => {
      expect(firstCallers(begunBy(0))).toEqual([0, 1, 2, 3, 4, 5])
      expect(firstCallers(begunBy(4), [DEAD, DEAD])).toEqual([4, 5, 0, 1, 2, 3])
    })

    test('in a second lap too', () => {
      const pair = newDiceGame(teams.players.slice(0, 2), 1, { ...OPTIONS, inTurn: true, trackLength: 15 }, 1)
      expect(firstCallers(pair)).toEqual([1, 0, 1, 0])
    })

    test('and a saved game that counted its dead rolls still ends within a lap', async () => {
      await fc.assert(
        fc.property(fc.array(fc.nat(3), { minLength: 6, maxLength: 6 }), (dead) => {
          const game = begunBy(0)
          const tallies = game.tallies.map((tally, seat) => ({ ...tally, rolls: dead[seat] }))
          expect(firstCallers({ ...game, tallies }).length).toBeLessThan(2 + 6)
        }),
        { ...SEEDED, numRuns: 30 },
      )
    })
  })

  test('five ordinary dice may stand in for the set, and are drawn as such', () => {
    expect(sidesOf(run({}, FIVE).game)).toEqual([6, 6, 6, 3, 3])
    const { game } = run({}, rolled(9, 4, 5, 6, 4, 5), says(0, '4+5'))
    expect([sidesOf(game), freePlaces(game)]).toEqual([
      [6, 6, 6, 6, 6],
      [2, 3, 4],
    ])
    expect(() => run({}, rolled(9, 4, 5, 6, 4, 7))).toThrow('the dice cannot show that roll')
    expect(() => run({}, rolled(13, 4, 5, 6, 4, 5))).toThrow('the dice cannot show that roll')
  })

  test('no hint is offered that would say nothing new', () => {
    const offered = (...moves) => hasAnotherHint(run({}, ...moves).game)
    expect([offered(FIVE, HINT), offered(FIVE, HINT, HINT)]).toEqual([true, false])
    const twoDice = [rolled(11, 5, 6, 1, 1, 1), HINT, HINT]
    expect([offered(twoDice), offered(twoDice, HINT)]).toEqual([true, false])
  })

  test('hints come in steps, and start again with the dice that are left', () => {
    expect(hintsGiven(run({}, rolled(11, 5, 6, 1, 1, 1), HINT, HINT, HINT, HINT).game)).toEqual([
      { step: 'count', count: 2 },
      { step: 'dice', dice: [5, 6] },
      { step: 'start', start: '6+' },
    ])
    const { game, claims } = run({}, FIVE, HINT, says(0, '5'), says(1, '2+3'))
    expect([hintsGiven(game), claims.map(({ hinted }) => hinted)]).toEqual([[], [true, false]])
  })
})

describe('evidence', () => {
  test('a claim keeps its roll and its sum', () => {
    expect(run({}, FIVE, says(0, '5'), says(1, '6-2')).claims[1]).toEqual({
      ...{ studentId: studentId(1), mode: 'race', multiply: false, roll: FIVE.roll },
      ...{ free: [6, 1, 3, 2], sum: '6-2', diceUsed: 2, outcome: 'wrong', hinted: false },
    })
  })

  test.each([
    [12, '2x3+6', ['dice 2x3 right']],
    [12, '(1+3)x(5-2)', ['dice 4x3 right']],
    [6, '1x2x3', ['dice 1x2 right', 'dice 2x3 right']],
    [2, '(1-2)x3+5', []],
    [11, '2x3+6', []],
  ])('for the target %i, %s logs %j', (target, sum, facts) => {
    expect(run({ multiply: true }, rolled(target, 5, 6, 1, 3, 2), says(0, sum)).facts).toEqual(facts)
  })

  test('a senior claim logs its facts only if it is the closest possible', () => {
    expect(run({ mode: 'senior' }, rolled([4, 8], 6, 5, 2), says(0, '6x2+5'), says(1, '6x5+2')).facts).toEqual([
      'dice 6x5 right',
    ])
  })

  test.each(['team', 'guest'])('a %s’s claim goes to no child', (kind) => {
    expect(
      run({ multiply: true, players: [{ kind }, student(1)] }, rolled(6, 5, 6, 1, 3, 2), says(0, '2x3')),
    ).toMatchObject({ claims: [], facts: [] })
  })
})

describe('the other ways to play', () => {
  test('together, all dice are free each time, a way counts once, and it ends with the last', () => {
    const start = [{ mode: 'together' }, rolled(12, 6, 6, 1, 1, 1), says(0, '6+6')]
    expect(waysLeft(run(...start).game).map(({ sum }) => sum)).toEqual(['6+6+1-1'])
    expect(run(...start, says(1, '6+6')).game.stage.setback).toBe('repeat')
    const { game } = run(...start, says(1, '1+6-1+6'), CARRY_ON)
    expect([game.stage.name, game.scores, diceFinishers(game).some(({ isWinner }) => isWinner)]).toEqual([
      'over',
      [1, 1, 0],
      false,
    ])
  })

  test('the practice table takes one way for each row, and one child needs no call', () => {
    const claims = (...sums) => sums.map((sum) => ({ type: 'claim', sum, places: [] }))
    const alone = { mode: 'practice', players: [student(0)] }
    expect(run(alone, FIVE, claims('2+3', '6-1')).game.stage.setback).toBe('repeat')
    expect(run(alone, FIVE, claims('5', '2+3', '6+1-2', '6+1+3-5', '3+2+5-6+1')).game.stage).toEqual({
      name: 'round-over',
      givenUp: false,
    })
  })

  test('in senior play a claim must be closer, and the closest possible ends the round', () => {
    const start = [{ mode: 'senior' }, rolled([5, 7], 6, 2, 1), says(0, '6^2+1')]
    expect(run(...start, says(1, '6x2+1')).game.stage.setback).toBe('not-closer')
    expect(run(...start, says(1, '1+6^2')).game.stage.setback).toBe('not-closer')
    expect(run(...start, GIVE_UP).game.scores).toEqual([1, 0, 0])
    expect(run(...start, says(1, '6^2-1')).game).toMatchObject({ stage: { name: 'round-over' }, scores: [0, 1, 0] })
    expect(() => run(...start, says(1, '6^2'))).toThrow('every die must be used')
  })

  test('four senior rounds win', () => {
    const round = [rolled([5, 7], 6, 2, 1), ...says(1, '6^2-1'), CARRY_ON]
    expect([
      run({ mode: 'senior' }, round, round, round).game.stage.name,
      run({ mode: 'senior' }, round, round, round, round).game.stage.name,
    ]).toEqual(['roll-target', 'over'])
  })
})

test('replay takes an unreadable claim as wrong, and names a seat that is not there', () => {
  const round = { players: 2, target: 5, dice: [5, 6, 1, 3, 2], multiply: false }
  const claims = ['-1+6', '(2+3)', '2+', '5', '5'].map((sum) => ({ player: 1, sum }))
  expect(replayDice({ ...round, claims })).toEqual({ left: [1, 2, 3, 6], points: [0, 1], over: false })
  expect(() => replayDice({ ...round, claims: [{ player: 2, sum: '5' }] })).toThrow(
    'move 1 is impossible: there is no seat 2',
  )
})

test('computer players claim only what is right, every game ends, and every move passes the API’s schema', async () => {
  const options = fc.record({
    mode: fc.constantFrom('race', 'senior'),
    multiply: fc.boolean(),
    inTurn: fc.boolean(),
    trackLength: fc.constantFrom(7, 15),
  })
  await fc.assert(
    fc.property(
      fc.array(anyComputer, { minLength: 2, maxLength: 6 }),
      options,
      fc.integer(),
      (players, chosen, seed) => {
        let game = newDiceGame(players, 0, { ...OPTIONS, ...chosen }, seed)
        while (game.stage.name !== 'over') {
          const move = computerPlan(game)?.move ?? (game.stage.name === 'open' ? GIVE_UP : CARRY_ON)
          const { game: state } = makeDiceMove(game, move)
          expect([diceGame.parse(state), diceMove.parse(move)]).toEqual([state, move])
          expect(state.stage.name).not.toBe('setback')
          expect(state.moveNumber).toBeLessThan(3000)
          game = state
        }
        expect(Math.max(...game.scores)).toBeGreaterThanOrEqual(goalOf(game.options))
      },
    ),
    { ...SEEDED, numRuns: 25 },
  )
})
