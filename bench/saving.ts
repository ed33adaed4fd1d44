import { moveToSave } from '../src/api/games'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { itemAt, median, range, sumOf } from '../src/core/lists'
import { isMultiplication } from '../src/core/games/pairs/card'
import { computerMove } from '../src/core/games/pairs/computer'
import { newGame, type Move, type PairsGame } from '../src/core/games/pairs/game'
import { makeMove } from '../src/core/games/pairs/moves'
import { saveMove, startGame } from '../src/main/server/play/games'
import { Store } from '../src/main/server/database/store'
import { timeMs, type Comparison } from './measure'
import type { School } from './school'

const GAMES = 10
const PLAYERS = 3
const MOVES_TO_A_MISTAKE = 5

interface Timed {
  ms: number
  baselineMs: number
  hasAnswer: boolean
}

/** The children play as a computer would, but some of their asks are wrong. */
function childsMove(game: PairsGame): Move {
  if (game.stage.name === 'review') return { type: 'carry-on' }
  if (game.stage.name === 'check') return { type: 'judge', says: 'right' }
  const move = computerMove({ ...game, players: game.players.map(() => ({ kind: 'computer', level: 'steady' })) })
  if (!move) throw new Error('Nobody can move')
  const isMistake = move.type === 'ask' && game.moveNumber % MOVES_TO_A_MISTAKE === 0
  return isMistake ? { ...move, for: isMultiplication(move.with) ? '53' : '7x11' } : move
}

/** Every move of a full game, each followed by a bare commit. */
function timeGame({ store, classId, studentIds }: School, bare: Store, seed: number): Timed[] {
  let state = newGame({
    players: range(1, PLAYERS).map((seat) => ({
      kind: 'student',
      studentId: itemAt(studentIds, seed * PLAYERS + seat),
    })),
    starter: 0,
    options: { checker: true, keepEveryoneIn: false },
    facts: factsIn(DEFAULT_FACT_SET),
    length: { name: 'full', pairs: 42 },
    needOf: () => 1,
    seed,
  })
  const gameId = startGame(store, { classId, game: { activity: 'pairs', state } })
  const times: Timed[] = []
  while (state.stage.name !== 'over') {
    const move = childsMove(state)
    const { game, ...evidence } = makeMove(state, move)
    const sent = JSON.stringify({ gameId, game: { activity: 'pairs', state: game, move }, evidence })
    times.push({
      ms: timeMs(() => saveMove(store, moveToSave.parse(JSON.parse(sent)))),
      baselineMs: timeMs(() => bare.run('INSERT INTO bare VALUES (1)')),
      hasAnswer: evidence.responses.length > 0,
    })
    state = game
  }
  return times
}

export function compareSaving(school: School, bareDir: string): Comparison[] {
  const bare = new Store(bareDir)
  bare.run('CREATE TABLE IF NOT EXISTS bare (value)')
  const times = range(1, GAMES).flatMap((seed) => timeGame(school, bare, seed))
  bare.close()

  const compare = (what: string, some: Timed[], middle: (values: number[]) => number) => ({
    what: `Checking and saving ${what} (${some.length} moves)`,
    ms: middle(some.map(({ ms }) => ms)),
    baseline: 'a bare one-row commit',
    baselineMs: middle(some.map(({ baselineMs }) => baselineMs)),
  })
  return [
    compare('a move, on average', times, (values) => sumOf(values, (ms) => ms) / values.length),
    compare(
      'a move with no answer',
      times.filter(({ hasAnswer }) => !hasAnswer),
      median,
    ),
    compare(
      'a move with answers',
      times.filter(({ hasAnswer }) => hasAnswer),
      median,
    ),
  ]
}
