import { expect, test } from 'vitest'
import { gameState } from '../../src/api/games'
import { makeDiceMove } from '../../src/core/games/dice/moves'
import { waysLeft } from '../../src/core/games/dice/referee'
import { makeMove } from '../../src/core/games/pairs/moves'
import { seededRandom } from '../../src/core/random'
// Saved by the first release's own rules. Never write it anew.
import saved from '../fixtures/games-format-1.json'
import { someMove } from '../support/games'

function diceMove(game) {
  const { name } = game.stage
  if (name.includes('roll')) return { type: 'roll' }
  if (name === 'open') return { type: 'call', seat: game.turn, waitedMs: 0 }
  return name === 'building' ? { type: 'claim', sum: waysLeft(game)[0].sum, places: [] } : { type: 'carry-on' }
}

test.each(Object.entries(saved))('a saved game of format 1 opens whole and plays to its end: %s', (_, game) => {
  const opened = gameState.parse(game)
  expect(opened).toEqual(game)

  const random = seededRandom(1)
  let { state } = opened
  while (state.stage.name !== 'over' && state.moveNumber < 1000)
    state = (game.activity === 'dice' ? makeDiceMove(state, diceMove(state)) : makeMove(state, someMove(state, random)))
      .game
  expect(state.stage.name).toBe('over')
})
