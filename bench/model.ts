// Runs the app's predictor down an answers file, beside plain Elo.
import { statSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { inEnglish, Problem } from '../src/api/problem'
import { usageProblem } from '../src/main/cli/arguments'
import { asProblem, fileProblem } from '../src/main/server/problems'
import { readAnswers, replayElo, replayPredictor, splitChildren, type Row } from './model/replay'
import { aucOf, logLossOf, type Prediction } from './model/scores'

const USAGE = 'Use it as: npm run -s bench:model -- FILE [--predictions OUT] [--split]'

function readOptions() {
  try {
    const options = { predictions: { type: 'string' }, split: { type: 'boolean' } } as const
    const { values, positionals } = parseArgs({ options, allowPositionals: true })
    const [file] = positionals
    if (file && positionals.length === 1) return { file, ...values }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error
  }
  throw usageProblem(USAGE)
}

function printScores(title: string, rows: readonly Row[], ours = replayPredictor(rows)): void {
  if (rows.length === 0) return
  console.log(`${title} (answers: ${rows.length}, children: ${new Set(rows.map(({ child }) => child)).size})`)
  for (const [name, predictions] of Object.entries({ Tablebrook: ours, 'Plain Elo': replayElo(rows) })) {
    const auc = aucOf(predictions)?.toFixed(4) ?? 'none'
    console.log(`  ${name.padEnd(10)}  AUC ${auc}  log-loss ${logLossOf(predictions).toFixed(4)}`)
  }
}

function writePredictions(path: string, source: string, predictions: readonly Prediction[]): void {
  try {
    const [input, output] = [source, path].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }))
    if (output && input?.ino === output.ino && input.dev === output.dev) throw new Error('it is the answers file')
    writeFileSync(path, predictions.map(({ chance }) => `${chance.toFixed(6)}\n`).join(''))
  } catch (error) {
    throw fileProblem('cannotWrite', path, error)
  }
}

/** The reader's own sentences speak of importing. */
function sentenceFor(error: unknown): string {
  const { data, message } = asProblem(error)
  const detail = inEnglish(data.values.detail ?? '')
  if (data.code === 'badAnswersLine') return `Line ${data.values.line} cannot be read: ${detail}.`
  return data.code === 'badAnswersFile' ? `There is nothing to predict: ${detail}.` : message
}

try {
  const { file, predictions: out, split } = readOptions()
  const rows = await readAnswers(file)
  if (rows.length === 0) throw new Problem('badAnswersFile', { detail: 'the file has no answers' })
  const predictions = replayPredictor(rows)
  if (out !== undefined) writePredictions(out, file, predictions)

  printScores('The whole file', rows, predictions)
  if (split) {
    const { odd, even } = splitChildren(rows)
    printScores('The 1st, 3rd, 5th… child alone', odd)
    printScores('The 2nd, 4th, 6th… child alone', even)
  }
} catch (error) {
  console.error(sentenceFor(error))
  process.exitCode = 1
}
