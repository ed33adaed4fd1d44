import { expect, test } from 'vitest'
import { replayPairs } from '../../src/core/games/pairs/replay'
import { play } from '../../src/core/games/pairs/table'
import { ask, cards, gameAt, lay } from '../support/games'

const tableOf = (text) => gameAt(text.split('/')[0].split('|'), text.split('/')[1]).table
const textOf = ({ hands, pile }) => `${hands.map((hand) => hand.join(' ')).join('|')}/${pile.join(' ')}`

// A table is written `hand|hand/pile`. Seat 0 moves.
// prettier-ignore
test.each([
  ['the asker holds it too', '3x5 15 8|15 2x4/3x5', ask(1, '3x5', '15'), 'own-pair', '8|15 2x4/3x5', 0],
  ['true, but not in the game', '18 8|3x6 2x4/', ask(1, '18', '2x9'), 'not-in-game', '18 8|3x6 2x4/', 0],
  ['handed over', '3x5 8|15 2x4/', ask(1, '3x5', '15'), 'handed-over', '8|2x4/', 0],
  ['handed over, turned round', '15 8|3x5 2x4/', ask(1, '15', '5x3'), 'handed-over', '8|2x4/', 0],
  ['another name of the same value is not handed over', '18 18|2x9|3x6/', ask(1, '18', '3x6'), 'nothing', '18 18|2x9|3x6/', 1],
  ['wrong and held', '3x5 2x8|16 15/4 2x2', ask(1, '3x5', '16'), 'handed-over', '3x5 2x8|16 15/4 2x2', 1],
  ['wrong, and held by the asker alone', '3x5 16|2x8 15/4 2x2', ask(1, '3x5', '16'), 'drew', '3x5 16 4|2x8 15/2x2', 1],
  ['wrong, and in no hand or pile', '3x5|15/4 2x2', ask(1, '3x5', '14'), 'drew', '3x5 4|15/2x2', 1],
  ['wrong, not held, and no pile', '3x5|15/', ask(1, '3x5', '14'), 'nothing', '3x5|15/', 1],
  ['a good draw', '15 8|2x4/5x3', ask(1, '15', '3x5'), 'good-draw', '8|2x4/', 0],
  ['a partner of another name is no good draw', '18|18/2x9 3x6', ask(1, '18', '3x6'), 'drew', '18 2x9|18/3x6', 1],
  ['a wrong ask that draws its card', '3x5|15/16 2x8', ask(1, '3x5', '16'), 'drew', '3x5 16|15/2x8', 1],
  ['a lay', '15 8 3x5|2x4/', lay('15', '3x5'), undefined, '8|2x4/', 0],
  ['a wrong lay', '16 3x5|15 2x8/', lay('16', '3x5'), undefined, '16 3x5|15 2x8/', 0],
  ['two results are no pair', '18 18|2x9 3x6/', lay('18', '18'), undefined, '18 18|2x9 3x6/', 0],
  ['nor are two multiplications', '2x9 3x6|18 18/', lay('2x9', '3x6'), undefined, '2x9 3x6|18 18/', 0],
  ['going out passes the turn over empty hands', '3x5|15|8|2x4/4 2x2', ask(1, '3x5', '15'), 'handed-over', '||8|2x4/4 2x2', 2],
  ['empty hands are dealt in one card at a time', '3x5|15|8/2x4 4 2x2', ask(1, '3x5', '15'), 'handed-over', '2x4 2x2|4|8/', 0],
  ['the last hand plays on alone', '3x5|15 8 2x4/', ask(1, '3x5', '15'), 'handed-over', '|8 2x4/', 1],
  ['the last pair', '3x5 15|/', lay('3x5', '15'), undefined, '|/', null],
])('%s', (_name, before, move, result, after, turn) => {
  const table = tableOf(before)
  const played = play(table, move)
  expect([played.happening.ask?.result, textOf(played.table), played.table.turn]).toEqual([result, after, turn])
  expect(textOf(table)).toBe(before)
})

test('the deal back starts with the player who moved', () => {
  const played = play({ ...tableOf('15|8|3x5/2x4 4 2x2'), turn: 2 }, ask(0, '3x5', '15'))
  expect(textOf(played.table)).toBe('4|8|2x4 2x2/')
  expect(played.happening.dealtIn).toEqual([2, 0])
})

test('"keep everyone in" deals five to a hand as soon as it is empty', () => {
  const played = play(tableOf('3x5 8|15|2x4/4 2x2 6 2x3 9 3x3'), ask(1, '3x5', '15'), true)
  expect(textOf(played.table)).toBe('8|4 2x2 6 2x3 9|2x4/3x3')
})

test.each([
  [[ask(1, '7x7', '49')], 'move 1 is impossible: seat 0 does not hold 7x7'],
  [[lay('3x5', '3x5')], 'move 1 is impossible: seat 0 does not hold 3x5'],
  [[ask(0, '3x5', '15')], 'move 1 is impossible: seat 0 cannot ask itself'],
  [[ask(2, '3x5', '15')], 'move 1 is impossible: seat 2 holds no cards'],
  [[ask(3, '3x5', '15')], 'move 1 is impossible: there is no seat 3'],
  [[ask(1, '3x5', '5x3')], 'move 1 is impossible: 3x5 and 5x3 are cards of the same sort'],
  [[ask(1, '3x5', '15'), lay('3x5', '15')], 'move 2 is impossible: the game is over'],
])('replay refuses %j', (moves, message) => {
  expect(() => replayPairs({ hands: ['3x5', '15', ''].map(cards), pile: [], turn: 0, moves })).toThrow(message)
})
