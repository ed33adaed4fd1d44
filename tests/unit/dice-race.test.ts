import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dice } from '../../src/core/games/dice'
import { EMPTY_DRAFT, withStandIns } from '../../src/core/games/dice/draft'
import { AGREED_MS, PATIENCE_MS, seatsHere } from '../../src/core/games/dice/race-pacing'
import { waysLeft } from '../../src/core/games/dice/referee'
import { pick, seededRandom } from '../../src/core/random'
import { anyComputer, SEEDED, student, studentId } from '../support/games'

const PACE = { hasTimeLimits: true, hasWaited: false, away: [], coolingDown: [] }
const MOVE_ON = { type: 'move-on' }
const SHARP = { kind: 'computer', level: 'sharp' }

const claim = (seat, sum, places = []) => ({ type: 'race-claim', seat, sum, places })
const [hint, giveUp, tryAgain, ready] = ['race-hint', 'race-give-up', 'try-again', 'ready'].map((type) => (seat) => ({
  type,
  seat,
}))

function dealt(players, options = {}, seed = 1) {
  const all = { ...dice.defaultOptions, ...options }
  return dice.deal({ players, starter: 0, seed, options: all, choices: null, isAcrossScreens: true })
}

/** Move 1 has rolled the target 5, and 5, 6, 3, 3 and 2. */
function run(moves, players = [student(0), student(1), { kind: 'team' }]) {
  const { game: rolled } = dice.move(dealt(players), MOVE_ON)
  const roll = { target: [5], scoring: [5, 6, 3, 3, 2] }
  const result = { game: { ...rolled, stage: { name: 'open' }, roll }, claims: [], teamClaims: [] }
  for (const move of moves) {
    const { game, claims, teams } = dice.move(result.game, move)
    result.game = game
    result.claims.push(...claims)
    result.teamClaims.push(...teams.claims)
  }
  return result
}

const timed = (game, pace = {}) => dice.timedMove(game, { ...PACE, ...pace })

test('a table always races, whatever was last played at the teacher’s PC', () => {
  const { options } = dealt([student(0), SHARP], { mode: 'senior', inTurn: true, multiply: true })
  expect(options).toMatchObject({ mode: 'race', inTurn: false, multiply: true })
})

test.each([
  ['a sum whose dice are still there', [claim(1, '5')], claim(0, '3+2'), true],
  ['a sum whose die has a twin', [claim(1, '3+2', [2, 4])], claim(0, '5+3-6', [0, 2, 1]), true],
  ['a right sum whose die has gone', [claim(1, '3+2')], claim(0, '6+2-3'), false],
  ['a wrong sum whose die has gone', [claim(1, '5')], claim(0, '5+2'), false],
  ['a wrong sum, sent again', [claim(0, '6'), tryAgain(0)], claim(0, '6'), false],
  ['a sum after the round has ended', [MOVE_ON], claim(0, '5'), false],
  ['a hint after another’s hint', [hint(1)], hint(0), true],
  ['a hint, sent again', [hint(0)], hint(0), false],
  ['giving up dice that have since changed', [claim(1, '5')], giveUp(0), false],
  ['a roll', [], { type: 'roll' }, false],
])('whether a move chosen at the roll still stands: %s', (_, since, move, stands) => {
  expect(dice.stillStands(run(since).game, move, 1)).toBe(stands)
})

test('a sum from an earlier round is stale, although the new dice could make it', () => {
  const { game } = run([MOVE_ON, MOVE_ON, MOVE_ON])
  const move = claim(0, waysLeft(game)[0].sum)
  expect([1, game.moveNumber].map((seen) => dice.stillStands(game, move, seen))).toEqual([false, true])
})

test('a wrong sum holds up its own seat alone, and no other view shows it', () => {
  const { game, claims } = run([claim(0, '6+2')])
  const pace = { ...PACE, coolingDown: [game.moveNumber] }
  expect(dice.cooldownMs(game)).toBe(5000)
  const moves = [tryAgain(0), claim(0, '5'), claim(1, '5')]
  expect(moves.map((move) => dice.whoseMove(game, move, pace))).toEqual([null, null, 1])
  expect(dice.whoseMove(game, tryAgain(0), PACE)).toBe(0)
  expect(claims).toMatchObject([{ studentId: studentId(0), sum: '6+2', outcome: 'wrong' }])
  expect(dice.view(game, 0, pace).own).toMatchObject({ wrongSum: '6+2', isHeldUp: true })
  expect(dice.view(game, 1, pace)).toEqual({ ...dice.view(run([]).game, 1, PACE), moveNumber: 2 })
})

test('a team’s sum goes to no child', () => {
  expect(run([claim(2, '3+2')])).toMatchObject({ claims: [], teamClaims: [{ seat: 2, outcome: 'right' }] })
})

describe('a hint', () => {
  test('is its own seat’s, on screen and in the record', () => {
    const { game } = run([hint(0)])
    expect([0, 1].map((seat) => dice.view(game, seat, PACE).hintSteps)).toEqual([1, 0])
    const { claims } = run([hint(0), claim(1, '3+2'), claim(0, '5')])
    expect(claims.map(({ hinted }) => hinted)).toEqual([false, true])
  })

  test('goes when its dice do', () => {
    expect(dice.view(run([hint(0), claim(1, '5')]).game, 0, PACE).hintSteps).toBe(0)
  })

  test('waits for a look at the dice, and at the step before', () => {
    const { game } = run([hint(0)])
    const askers = (coolingDown) => [0, 1].map((seat) => dice.whoseMove(game, hint(seat), { ...PACE, coolingDown }))
    expect([[1], [2], []].map(askers)).toEqual([
      [null, null],
      [null, 1],
      [0, 1],
    ])
  })
})

describe('the referee', () => {
  const agreed = { move: MOVE_ON, afterMs: AGREED_MS }

  test('ends a round once all who are here have given up', () => {
    const { game } = run([giveUp(0), giveUp(1)])
    expect(timed(game)).toEqual({ move: MOVE_ON, afterMs: PATIENCE_MS.find, since: 1 })
    expect(timed(game, { away: [2] })).toMatchObject(agreed)
    expect(timed(run([giveUp(0), giveUp(1), claim(0, '5'), giveUp(2)]).game)).not.toMatchObject(agreed)
  })

  test('leaves a summary once all who are here have read it', () => {
    const { game } = run([MOVE_ON, ready(0), ready(2)])
    expect(timed(game)).toEqual({ move: MOVE_ON, afterMs: PATIENCE_MS.summary, since: 2 })
    expect(timed(game, { away: [1] })).toMatchObject(agreed)
  })

  test('keeps a computer’s plan through the children’s hints and wrong sums', () => {
    const players = [student(0), SHARP]
    expect(timed(run([], players).game)).toMatchObject({ move: { type: 'race-claim', seat: 1 } })
    expect(timed(run([hint(0), claim(0, '6')], players).game)).toEqual(timed(run([], players).game))
  })

  test('hurries nobody where time limits are off, and still waits for nobody who is away', () => {
    const [players, calm] = [[student(0), SHARP], { hasTimeLimits: false }]
    const stages = [dealt(players), run([], players).game, run([MOVE_ON], players).game]
    expect(stages.map((game) => timed(game, calm))).toEqual([null, null, null])
    for (const game of stages) expect(timed(game, { ...calm, away: [0] })).not.toBeNull()
    expect(timed(run([giveUp(0)], players).game, calm).move).toMatchObject({ type: 'race-claim', seat: 1 })
  })
})

test('a free twin stands in for a die that has gone from a draft', () => {
  const stock = { dice: [5, 3, 3, 3, 2], free: [2, 3], signs: ['+'] }
  expect(withStandIns({ ...EMPTY_DRAFT, pieces: [1, '+', 2, '+', 4] }, stock).pieces).toEqual([3, '+', 2, '+', 4])
})

test('whatever the screens send, and however late, a race ends with each move made once and each die kept once', async () => {
  const anyPlayers = fc.array(fc.oneof(anyComputer, fc.constantFrom({ kind: 'team' }, { kind: 'student' })), {
    minLength: 1,
    maxLength: 6,
  })
  const property = fc.property(anyPlayers, fc.integer(), fc.boolean(), (kinds, seed, multiply) => {
    const players = kinds.map((one, seat) => (one.kind === 'student' ? student(seat) : one))
    const random = seededRandom(seed)
    const history = [dealt([...players.slice(0, 5), student(5)], { multiply }, seed)]
    let [game] = history
    let diceKept = 0
    for (let tries = 0; game.stage.name !== 'over'; tries += 1) {
      expect(tries).toBeLessThan(5000)
      const seen = pick(history.slice(-4), random)
      const seat = pick(seatsHere(game, PACE), random)
      const sums = [String(seen.roll.scoring[0] ?? 1), seen.stage.name === 'open' ? waysLeft(seen)[0].sum : '1']
      const sent = pick(
        [claim(seat, pick(sums, random)), hint(seat), giveUp(seat), tryAgain(seat), ready(seat)],
        random,
      )
      const isTimeUp = random() < 0.1
      if (!isTimeUp && !dice.stillStands(game, sent, seen.moveNumber)) continue
      if (!isTimeUp) expect(dice.whoseMove(game, sent, PACE)).toBe(seat)

      const before = JSON.stringify(game)
      const { game: next } = dice.move(game, dice.schemas.move.parse(isTimeUp ? timed(game).move : sent))
      expect(JSON.stringify(game)).toBe(before)
      if (next.finds.length > game.finds.length) diceKept += next.finds.at(-1).places.length
      game = dice.schemas.state.parse(next)
      expect(game).toEqual(next)
      history.push(game)
      if (!isTimeUp) expect(dice.stillStands(game, sent, seen.moveNumber)).toBe(false)
      const kept = game.finds.flatMap(({ places }) => places)
      expect(new Set(kept).size).toBe(kept.length)
    }
    expect(game.scores.reduce((sum, score) => sum + score)).toBe(diceKept)
    expect(Math.max(...game.scores)).toBeGreaterThanOrEqual(7)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 15 })
})
