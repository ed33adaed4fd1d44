import { expect, test } from 'vitest'
import { rulesOf } from '../../src/core/games'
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
  let state = rulesOf(game.activity).schemas.state.parse(game.state)
  expect(state).toEqual(game.state)

  const random = seededRandom(1)
  while (state.stage.name !== 'over' && state.moveNumber < 1000)
    state = (game.activity === 'dice' ? makeDiceMove(state, diceMove(state)) : makeMove(state, someMove(state, random)))
      .game
  expect(state.stage.name).toBe('over')
})
