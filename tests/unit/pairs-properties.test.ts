import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { evidence } from '../../src/api/values'
import { pairsGame } from '../../src/core/games/pairs/schema'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { isMultiplication, isPair, nameOf } from '../../src/core/games/pairs/card'
import { computerMove } from '../../src/core/games/pairs/computer'
import { actorOf, newGame } from '../../src/core/games/pairs/game'
import { makeMove } from '../../src/core/games/pairs/moves'
import { playerView } from '../../src/core/games/pairs/view'
import { seededRandom, shuffled } from '../../src/core/random'
import { anyComputer, anyGame, anyPlayer, ask, gameAt, SEEDED, someMove, student } from '../support/games'

const MOST_MOVES = 3000

/** Every step of a game to its end. */
function* stepsOf(start) {
  const random = seededRandom(start.seed, 99)
  for (let game = start; game.stage.name !== 'over';) {
    if (game.moveNumber > MOST_MOVES) throw new Error('The game does not end')
    const step = makeMove(game, someMove(game, random))
    game = step.game
    yield step
  }
}

const everyCard = ({ table }) => [...table.hands.flat(), ...table.pile, ...table.pairs.flat(2)].sort().join()
const lastOf = (start) => [...stepsOf(start)].at(-1).game

test('no card is ever lost or doubled, and none comes from outside the set', async () => {
  await fc.assert(
    fc.property(anyGame(anyPlayer), (start) => {
      const dealt = everyCard(start)
      expect(start.facts).toEqual(expect.arrayContaining(dealt.split(',').filter(isMultiplication).map(nameOf)))
      for (const { game } of stepsOf(start)) expect(everyCard(game)).toBe(dealt)
    }),
    SEEDED,
  )
})

test('every game between computer players ends, with every pair found', async () => {
  await fc.assert(
    fc.property(anyGame(anyComputer), (start) => {
      const { table } = lastOf(start)
      expect([...table.hands.flat(), ...table.pile]).toEqual([])
      expect(table.pairs.flat().every((pair) => isPair(...pair))).toBe(true)
    }),
    { ...SEEDED, numRuns: 300 },
  )
})

test('no view holds another player’s cards: shuffling all that a player cannot see changes nothing', async () => {
  await fc.assert(
    fc.property(anyGame(anyPlayer), (start) => {
      const random = seededRandom(start.seed)
      for (const { game } of stepsOf(start)) {
        // A check reads its two cards from the hands, so that stage has a test of its own.
        if (game.stage.name === 'check') continue
        const seat = game.moveNumber % game.players.length
        const { hands, pile } = game.table
        const hidden = shuffled([...hands.filter((_, other) => other !== seat).flat(), ...pile], random)
        const redealt = hands.map((hand, other) => (other === seat ? hand : hidden.splice(0, hand.length)))
        const otherWorld = { ...game, table: { ...game.table, hands: redealt, pile: hidden } }
        expect(JSON.stringify(playerView(otherWorld, seat))).toBe(JSON.stringify(playerView(game, seat)))
        if (actorOf(game) === seat) expect(computerMove(otherWorld)).toEqual(computerMove(game))
        else expect(playerView(game, seat)).toMatchObject({ hint: null, review: null })
      }
    }),
    { ...SEEDED, numRuns: 40 },
  )
})

test('during a check, a view holds the two cards on the table and no other hidden one', () => {
  const { game } = makeMove(gameAt(['7x8 11x12', '56 121', '132'], '11x11', { checker: true }), ask(1, '7x8', '56'))
  const seen = JSON.stringify(playerView(game, 2))
  expect(['7x8', '56', '132', '11x12', '121', '11x11'].filter((card) => seen.includes(`"${card}"`))).toEqual([
    '7x8',
    '56',
    '132',
  ])
})

test('every state and answer passes the API’s schemas unchanged', async () => {
  await fc.assert(
    fc.property(anyGame(anyPlayer), (start) => {
      for (const { game, responses, help } of stepsOf(start)) {
        expect(evidence.parse({ responses, help })).toEqual({ responses, help })
        if (game.moveNumber % 7 === 0) expect(pairsGame.parse(JSON.parse(JSON.stringify(game)))).toEqual(game)
      }
    }),
    { ...SEEDED, numRuns: 25 },
  )
})

describe('computer players', () => {
  const computer = (level) => ({ kind: 'computer', level })
  const gamesOf = (levels, count) =>
    Array.from({ length: count }, (_, seed) =>
      newGame({
        players: levels.map(computer),
        starter: seed % levels.length,
        options: { checker: false, keepEveryoneIn: false },
        facts: factsIn(PRESETS.upTo10),
        length: { name: 'medium', pairs: 20 },
        needOf: () => 1,
        seed,
      }),
    )

  test('each level finds more pairs than the one below', () => {
    const totals = [0, 0, 0]
    for (const start of gamesOf(['gentle', 'steady', 'sharp'], 300)) {
      lastOf(start).table.pairs.forEach((pairs, seat) => (totals[seat] += pairs.length))
    }
    expect(totals[0]).toBeLessThan(totals[1])
    expect(totals[1]).toBeLessThan(totals[2])
  })

  test('only the gentlest lays a wrong pair', () => {
    const slippers = new Set()
    for (const start of gamesOf(['gentle', 'steady', 'sharp'], 20)) {
      for (const { game } of stepsOf(start)) {
        const { by, shown } = game.heard.at(-1) ?? {}
        if (shown && !isPair(...shown)) slippers.add(by)
      }
    }
    expect([...slippers]).toEqual([0])
  })

  test('the sharpest asks whoever asked for its partner', () => {
    const players = [student(0), student(1), computer('sharp')]
    const moves = [ask(1, '7x8', '56'), { type: 'carry-on' }, ask(0, '2x2', '4'), { type: 'carry-on' }]
    const game = moves.reduce(
      (state, move) => makeMove(state, move).game,
      gameAt(['7x8', '2x2', '56 9'], '6 8 2x3 2x4 4 3x3', { players }),
    )
    expect(computerMove(game)).toEqual(ask(0, '56', '7x8'))
  })
})
