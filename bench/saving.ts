import type { Input, Output, RouteName } from '../src/api/routes'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { itemAt, median, range, sumOf } from '../src/core/lists'
import { isMultiplication } from '../src/core/games/pairs/card'
import { computerMove } from '../src/core/games/pairs/computer'
import { newGame, type Move, type PairsGame } from '../src/core/games/pairs/game'
import { makeMove } from '../src/core/games/pairs/moves'
import { runHere } from '../src/main/server/background/run-here'
import type { CommandLine } from '../src/main/server/caller'
import { Store } from '../src/main/server/database/store'
import { dispatch } from '../src/main/server/dispatch'
import { Server } from '../src/main/server/server'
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

type Call = <Name extends RouteName>(route: Name, input: Input<Name>) => Promise<Output<Name>>

/** A caller whose calls and replies cross as JSON, as a window's do. */
function callerOf(store: Store): Call {
  const { dataDir } = store
  const server = new Server({
    store,
    folder: { home: dataDir, dataDir, beside: null, ownCopy: dataDir, openOn: null },
    runTask: runHere,
    vault: { seal: (text) => Buffer.from(text), open: String },
    region: { country: () => 'GB', locale: () => 'en-GB', languages: () => ['en-GB'] },
  })
  const ignore = async () => undefined
  const caller = server.connect<CommandLine>({ kind: 'command', lock: server.newLock(), tell: ignore, print: ignore })
  return async (route, input) => {
    const reply = JSON.parse(JSON.stringify(await dispatch(server, caller, route, JSON.parse(JSON.stringify(input)))))
    if (!reply.ok) throw new Error(`${route}: ${JSON.stringify(reply.problem)}`)
    return reply.value
  }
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

/** Every move of a full game, each followed by a bare commit. It keeps its own copy of the game, to choose them by. */
async function timeGame({ classId, studentIds }: School, call: Call, bare: Store, seed: number): Promise<Timed[]> {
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
  const { gameId } = await call('games.start', { classId, game: { activity: 'pairs', state } })
  await call('games.open', { gameId })
  const times: Timed[] = []
  while (state.stage.name !== 'over') {
    const move = childsMove(state)
    const { game, ...evidence } = makeMove(state, move)
    const startMs = performance.now()
    await call('games.move', { gameId, number: game.moveNumber, move })
    times.push({
      ms: performance.now() - startMs,
      baselineMs: timeMs(() => bare.run('INSERT INTO bare VALUES (1)')),
      hasAnswer: evidence.responses.length > 0,
    })
    state = game
  }
  return times
}

export async function compareSaving(school: School, bareDir: string): Promise<Comparison[]> {
  const bare = new Store(bareDir)
  bare.run('CREATE TABLE IF NOT EXISTS bare (value)')
  const call = callerOf(school.store)
  const times: Timed[] = []
  for (const seed of range(1, GAMES)) times.push(...(await timeGame(school, call, bare, seed)))
  bare.close()

  const compare = (what: string, some: Timed[], middle: (values: number[]) => number) => ({
    what: `Refereeing and saving ${what} (${some.length} moves)`,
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
