// Each speed figure beside its baseline, from one run. Name some parts to run only those.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { hasDisplay } from '../src/main/cli/display'
import { startDisplay } from '../tests/e2e/support/display'
import { measureChecks } from './checks'
import { compareImports } from './import'
import { comparisonText, type Comparison } from './measure'
import { compareNextQuestion } from './next-question'
import { compareReports } from './reports'
import { compareRoom } from './room'
import { compareSaving } from './saving'
import { openSchool, type School } from './school'
import { compareSolver } from './solver'
import { compareSyncing } from './sync'
import { compareGame } from './window/game'
import { measureKeys } from './window/keys'
import { compareLaunch } from './window/launch'
import { compareMoves } from './window/moves'
import { comparePages } from './window/pages'

const { values, positionals } = parseArgs({ options: { keep: { type: 'string' } }, allowPositionals: true })
const folder = values.keep ?? mkdtempSync(join(tmpdir(), 'tablebrook-bench-'))
const blankDir = join(folder, 'blank')

const schools = new Map<number, School>()
function schoolOf(classCount: number, answerCount: number): School {
  const school = schools.get(answerCount) ?? openSchool(join(folder, String(answerCount)), classCount, answerCount)
  schools.set(answerCount, school)
  return school
}
const [small, usual, large] = [() => schoolOf(1, 10_000), () => schoolOf(1, 100_000), () => schoolOf(10, 1_000_000)]

type Result = Comparison | string
const PARTS: Record<string, () => Result | Result[] | Promise<Result | Result[]>> = {
  solver: compareSolver,
  question: () => compareNextQuestion(large(), small()),
  pages: () => comparePages(large()),
  moves: () => compareMoves(large(), join(folder, 'saved')),
  reports: () => compareReports(usual()),
  launch: () => compareLaunch(large().store.dataDir, blankDir),
  saving: () => compareSaving(large(), join(folder, 'bare')),
  room: () => compareRoom(large(), join(folder, 'room')),
  sync: () => compareSyncing(large(), usual(), join(folder, 'sync')),
  import: () => compareImports(join(folder, 'import')),
  checks: () => [usual(), large()].map(measureChecks),
  keys: () => measureKeys(large()),
  game: () => compareGame(large(), blankDir),
}

const stopDisplay = hasDisplay() ? undefined : await startDisplay()
try {
  const unknown = positionals.find((name) => !(name in PARTS))
  if (unknown) throw new Error(`There is no part "${unknown}"; the parts are ${Object.keys(PARTS).join(', ')}`)
  console.log(`${cpus().length} × ${cpus()[0]?.model}`)
  for (const [name, run] of Object.entries(PARTS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue
    for (const result of [await run()].flat()) console.log(typeof result === 'string' ? result : comparisonText(result))
  }
} finally {
  stopDisplay?.()
  for (const { store } of schools.values()) store.close()
  if (!values.keep) rmSync(folder, { recursive: true, force: true })
}
