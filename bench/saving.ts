import { moveToSave } from '../src/api/games'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { isMultiplication } from '../src/core/pairs/card'
import { newGame } from '../src/core/pairs/game'
import { makeMove } from '../src/core/pairs/moves'
import { handOf } from '../src/core/pairs/table'
import { saveMove, startGame } from '../src/main/storage/play/games'
import { Store } from '../src/main/storage/store'
import { medianPair, timeMs, type Comparison } from './measure'
import type { School } from './school'

/** The heaviest kind of move: a wrong ask, with its answer, its summary and its correction. */
function timeWrongAsk({ store, classId, studentIds }: School, seed: number): number {
  const dealt = newGame({
    players: studentIds.slice(0, 3).map((studentId) => ({ kind: 'student', studentId })),
    starter: 0,
    options: { checker: false, keepEveryoneIn: false },
    facts: factsIn(DEFAULT_FACT_SET),
    length: { name: 'full', pairs: 42 },
    needOf: () => 1,
    seed,
  })
  const state = { ...dealt, openingsLeft: 0 }
  const gameId = startGame(store, { classId, game: { activity: 'pairs', state } })
  const [card = ''] = handOf(state.table, 0)
  const move = { type: 'ask', seat: 1, with: card, for: isMultiplication(card) ? '53' : '7x11' } as const
  const { game, ...evidence } = makeMove(state, move)
  return timeMs(() =>
    saveMove(store, moveToSave.parse({ gameId, game: { activity: 'pairs', state: game, move }, evidence })),
  )
}

export function compareSaving(school: School, bareDir: string): Comparison {
  const bare = new Store(bareDir)
  bare.run('CREATE TABLE IF NOT EXISTS bare (value)')
  let seed = 0
  const times = medianPair(
    300,
    () => timeWrongAsk(school, (seed += 1)),
    () => timeMs(() => bare.run('INSERT INTO bare VALUES (1)')),
  )
  bare.close()
  // Or the home screen would list them all.
  school.store.run('UPDATE games SET is_over = 1')
  return { what: 'Checking and saving a move', baseline: 'a bare one-row commit', ...times }
}
