import { describe, expect, test } from 'vitest'
import { pairsFinishers } from '../../src/core/games/pairs/finish'
import { actorOf } from '../../src/core/games/pairs/game'
import { makeMove } from '../../src/core/games/pairs/moves'
import { playerView, tableView } from '../../src/core/games/pairs/view'
import { ask, gameAt, lay, student } from '../support/games'

const CARRY_ON = { type: 'carry-on' }
const judge = (says) => ({ type: 'judge', says })
const computer = { kind: 'computer', level: 'steady' }

/** The game after these moves, with the evidence as lines such as `0 recall 7x8 - 54 wrong`. */
function run(game, ...moves) {
  const result = { game, responses: [], help: [] }
  for (const move of moves) {
    const step = makeMove(result.game, move)
    const start = ({ studentId, kind, fact }) => `${studentId.at(-1)} ${kind} ${fact.a}x${fact.b}`
    result.game = step.game
    result.responses.push(
      ...step.responses.map((one) => `${start(one)} ${one.shown ?? '-'} ${one.given ?? '-'} ${one.outcome}`),
    )
    result.help.push(...step.help.map(start))
  }
  return result
}

describe('evidence', () => {
  // prettier-ignore
  test.each([
    ['a right recall', ask(1, '7x8', '56'), '0 recall 7x8 - 56 right', []],
    ['a wrong ask that the table sees', ask(1, '7x8', '54'), '0 recall 7x8 - 54 wrong', ['0 correction 7x8']],
    ['a wrong ask that nobody sees', ask(1, '7x8', '55'), '0 recall 7x8 - 55 wrong', ['0 correction 7x8']],
    ['a right reverse', ask(1, '42', '7x6'), '0 reverse 7x6 42 7x6 right', []],
    ['a wrong reverse is about the fact named', ask(1, '42', '6x8'), '0 reverse 6x8 42 6x8 wrong', ['0 correction 6x7', '0 correction 6x8']],
    ['true but not in the game is no miss', ask(1, '42', '3x14'), '0 reverse 3x14 42 3x14 right', []],
    ['no fact beyond the tables is taught', ask(1, '42', '999x999'), '0 reverse 999x999 42 999x999 wrong', ['0 correction 6x7']],
    ['a wrong lay', lay('42', '7x8'), '0 match 7x8 42 42 wrong', ['0 correction 7x8']],
    ['not knowing a multiplication', { type: 'dont-know', card: '7x8' }, '0 recall 7x8 - - dont-know', ['0 hint 7x8']],
    ['not knowing a result', { type: 'dont-know', card: '42' }, '0 reverse 6x7 42 - dont-know', ['0 hint 6x7']],
  ])('%s', (_name, move, response, help) => {
    expect(run(gameAt(['7x8 42', '56 54'], '6x9 6x7'), move)).toMatchObject({ responses: [response], help })
  })

  test('nothing is recorded for a guest, who is still corrected', () => {
    const { game, responses, help } = run(
      gameAt(['7x8', '56'], '', { players: [{ kind: 'guest' }, student(1)] }),
      ask(1, '7x8', '54'),
    )
    expect([responses, help]).toEqual([[], []])
    expect(playerView(game, 0).review.corrections).toEqual([{ a: 7, b: 8 }])
  })

  test('the table cannot tell an unseen wrong ask from a right one', () => {
    const afterRight = run(gameAt(['6x9 7x8', '56'], '4 2x2 54'), ask(1, '6x9', '54')).game
    const afterWrong = run(gameAt(['6x9 7x8', '56'], '4 2x2 54'), ask(1, '7x8', '54')).game
    expect(playerView(afterWrong, 1)).toEqual(playerView(afterRight, 1))
    expect(playerView(afterWrong, 0).review.corrections).toEqual([{ a: 7, b: 8 }])
  })

  test('a saved game’s correction of a fact beyond the tables is not shown', () => {
    const corrections = [
      { a: 6, b: 7 },
      { a: 999, b: 999 },
    ]
    const stage = { name: 'review', queue: [{ seat: 0, after: 'play', drew: null, corrections }] }
    expect(playerView({ ...gameAt(['42', '6x7']), stage }, 0).review.corrections).toEqual([{ a: 6, b: 7 }])
  })

  test('play cannot go on before the correction is closed', () => {
    const { game } = run(gameAt(['7x8', '56']), ask(1, '7x8', '54'))
    expect(() => makeMove(game, ask(0, '56', '7x8'))).toThrow('no move during a review')
    expect(actorOf(makeMove(game, CARRY_ON).game)).toBe(1)
  })
})

describe('the opening', () => {
  const opening = {
    ...gameAt(['2x2 4 6', '2x3 8 9', '2x4 3x3']),
    openingsLeft: 3,
    table: { ...gameAt(['2x2 4 6', '2x3 8 9', '2x4 3x3']).table, turn: 2 },
  }

  test('goes once round the ring, and back to the youngest', () => {
    const { game } = run(opening, { type: 'ready' }, lay('2x2', '4'), { type: 'ready' }, { type: 'ready' })
    expect(tableView(game)).toMatchObject({ isOpening: false, actor: 2, handSizes: [1, 3, 2] })
  })

  test.each(['dont-know', 'take-hint'])('asks nothing, so "%s" brings a hint and no miss', (type) => {
    expect(run(opening, { type, card: '2x4' })).toMatchObject({ responses: [], help: ['2 hint 2x4'] })
  })

  test('allows no ask', () => {
    expect(() => makeMove(opening, ask(1, '2x4', '8'))).toThrow('nobody may ask during the opening')
  })
})

describe('the checker', () => {
  const checked = (hands, players?) => gameAt(hands, '', { checker: true, players })

  // prettier-ignore
  test.each([
    [lay('7x8', '56'), 'right', '1 judge 7x8 56 true right', 1, []],
    [lay('7x8', '56'), 'not-right', '1 judge 7x8 56 false wrong', 1, ['1 correction 7x8']],
    [lay('7x8', '56'), 'dont-know', '1 judge 7x8 56 - dont-know', 1, ['1 correction 7x8']],
    [lay('7x8', '54'), 'not-right', '1 judge 7x8 54 false right', 0, ['0 correction 7x8']],
    [lay('7x8', '54'), 'right', '1 judge 7x8 54 true wrong', 0, ['1 correction 7x8', '0 correction 7x8']],
  ])('of %j says %s, and the app has the last word', (move, says, response, pairCount, help) => {
    const result = run(checked(['7x8 56 54', '6x9']), move, judge(says))
    expect([result.responses[1], result.game.table.pairs[0].length, result.help]).toEqual([response, pairCount, help])
  })

  test('sees nothing that tells whether the cards score', () => {
    const viewAfter = (request) => ({
      ...tableView(run(checked(['7x8 6x9', '56 54']), ask(1, '7x8', request)).game),
      underCheck: null,
    })
    expect(viewAfter('54')).toEqual(viewAfter('56'))
  })

  test('cannot tell a pair that the asker found in their own hand from any other lay', () => {
    const viewAfter = (move) => tableView(run(checked(['7x8 56', '6x9']), move).game)
    expect(viewAfter(ask(1, '7x8', '56'))).toEqual(viewAfter(lay('7x8', '56')))
  })

  test('is each other child in turn, out or not, and never a computer', () => {
    let game = checked(['2x2 4 2x3 6 2x4 8 9', '', '3x3', ''], [student(0), student(1), computer, { kind: 'guest' }])
    const checkers = [lay('2x2', '4'), lay('2x3', '6'), lay('2x4', '8')].map((move) => {
      const waiting = makeMove(game, move).game
      game = makeMove(waiting, judge('right')).game
      return actorOf(waiting)
    })
    expect(checkers).toEqual([1, 3, 1])
  })

  test('is the app when there is no other child', () => {
    expect(run(checked(['7x8 56 4', '2x2'], [student(0), computer]), lay('7x8', '56')).game.stage).toEqual({
      name: 'turn',
    })
  })

  test('who misjudges the last pair is corrected before the finish', () => {
    const { game } = run(checked(['7x8 56', '']), lay('7x8', '56'), judge('not-right'))
    expect([game.stage.name, makeMove(game, CARRY_ON).game.stage.name]).toEqual(['review', 'over'])
  })
})

describe('hints', () => {
  const isOffered = (game) => playerView(game, 0).isHintOffered

  test('one is offered after two tries that were wrong or not in the game, and is no miss', () => {
    const once = run(gameAt(['24 7x8', '56'], '4x6'), lay('24', '7x8'), CARRY_ON).game
    const twice = run(once, ask(1, '24', '2x12')).game
    expect([isOffered(once), isOffered(twice)]).toEqual([false, true])
    expect(() => makeMove(once, { type: 'take-hint', card: '24' })).toThrow('no hint is on offer')
    expect(run(twice, { type: 'take-hint', card: '24' })).toMatchObject({
      responses: [],
      help: ['0 hint 4x6'],
      game: { hint: { partner: '4x6', holder: null } },
    })
  })

  test('one says whom to ask only once the pile is gone and a round has passed with no pair', () => {
    const start = gameAt(['7x8 4', '2x2 6', '56 2x3'])
    const round = [ask(1, '7x8', '56'), CARRY_ON, ask(2, '2x2', '4'), CARRY_ON, ask(0, '2x3', '6'), CARRY_ON]
    expect(run(start, { type: 'dont-know', card: '7x8' }).game.hint.holder).toBeNull()
    expect(run(start, ...round, { type: 'take-hint', card: '7x8' }).game.hint.holder).toBe(2)
  })

  test('one points into the child’s own hand when the partner is there', () => {
    expect(run(gameAt(['24 3x8', '4x6 24']), { type: 'dont-know', card: '24' }).game.hint).toEqual({
      card: '24',
      partner: '3x8',
      holder: 0,
    })
  })
})

describe('the finish', () => {
  const winners = (game) => pairsFinishers(game).map(({ isWinner }) => isWinner)

  test('a tie is shared, and everyone is cheered', () => {
    const { game } = run(gameAt(['7x8', '56 4', '2x2']), ask(1, '7x8', '56'), ask(2, '4', '2x2'))
    expect(winners(game)).toEqual([true, true, false])
    expect(pairsFinishers(game).map(({ cheer, cheerCount }) => `${cheer} ${cheerCount}`)).toEqual([
      'asks 1',
      'cardsGiven 1',
      'cardsGiven 1',
    ])
  })

  test('a game ends early as it stands, with the pair that was being checked', () => {
    const { game } = run(gameAt(['7x8 56 4', '2x2'], '', { checker: true }), lay('7x8', '56'), { type: 'end-early' })
    expect([game.stage.name, winners(game)]).toEqual(['over', [true, false]])
    expect(() => makeMove(game, CARRY_ON)).toThrow('the game is over')
  })

  test('nobody wins before the first pair', () => {
    expect(winners(run(gameAt(['7x8', '56']), { type: 'end-early' }).game)).toEqual([false, false])
  })
})
