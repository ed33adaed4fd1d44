// Each speed figure beside its baseline, from one run.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { moveToSave } from '../src/api/games'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { isMultiplication } from '../src/core/pairs/card'
import { newGame } from '../src/core/pairs/game'
import { makeMove } from '../src/core/pairs/moves'
import { handOf } from '../src/core/pairs/table'
import { saveMove, startGame } from '../src/main/storage/games'
import { classProgress } from '../src/main/storage/progress'
import { Store } from '../src/main/storage/store'
import { medianPair, printComparison, timeMs } from './measure'
import { compareNextQuestion } from './next-question'
import { fillSchool, type School } from './school'
import { compareSolver } from './solver'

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

const folder = mkdtempSync(join(tmpdir(), 'tablebrook-bench-'))
try {
  console.error(`${cpus().length} × ${cpus()[0]?.model}. Filling the databases…`)
  const usual = fillSchool(join(folder, 'usual'), 1, 100_000)
  const large = fillSchool(join(folder, 'large'), 10, 1_000_000)
  const small = fillSchool(join(folder, 'small'), 1, 10_000)
  const bare = new Store(join(folder, 'bare'))
  bare.run('CREATE TABLE bare (value)')
  let seed = 0

  printComparison({
    what: 'Checking and saving a move, 1,000,000 answers stored',
    baseline: 'a bare one-row commit',
    ...medianPair(
      300,
      () => timeWrongAsk(large, (seed += 1)),
      () => timeMs(() => bare.run('INSERT INTO bare VALUES (1)')),
    ),
  })

  const timeClassPage = ({ store, classId }: School) => timeMs(() => classProgress(store, classId))
  printComparison({
    what: 'A class’s figures, 350 students and 1,000,000 answers',
    baseline: 'the same with 35 and 100,000',
    ...medianPair(
      30,
      () => timeClassPage(large),
      () => timeClassPage(usual),
    ),
  })

  printComparison(compareNextQuestion(large, small))
  printComparison(compareSolver())

  for (const store of [small.store, usual.store, large.store, bare]) store.close()
} finally {
  rmSync(folder, { recursive: true, force: true })
}
