// A simulation: made-up children learn a set of facts under our choice of questions, and under two baselines.
import { sumOf } from '../src/core/lists'
import { EARLY_SITTINGS, KNOWN_SHARE, METHODS, MOST_SITTINGS, runTrial, type Trial } from './practice/course'
import { HELD_OUT_TRIALS, TUNING_TRIALS } from './practice/trials'

function percentRight(counts: readonly { questions: number; right: number }[]): string {
  return `${((100 * sumOf(counts, ({ right }) => right)) / sumOf(counts, ({ questions }) => questions)).toFixed(1)}%`
}

function printLine(method: string, ...cells: string[]): void {
  console.log(`  ${method.padEnd(14)}${cells.map((cell) => cell.padStart(13)).join('')}`)
}

function printTrial(title: string, trial: Trial): void {
  console.log(
    `\n${title} (${trial.childCount} children, ${trial.facts.length} facts, ${trial.questionsASitting} a day)`,
  )
  printLine('', 'questions', 'right', 'right early', 'unfinished')
  for (const method of METHODS) {
    const courses = runTrial(trial, method)
    printLine(
      method,
      (sumOf(courses, ({ questions }) => questions) / courses.length).toFixed(0),
      percentRight(courses),
      percentRight(courses.map(({ early }) => early)),
      String(courses.filter(({ isKnown }) => !isKnown).length),
    )
  }
}

console.log(
  `A simulation. Questions: the mean until a child would recall ${KNOWN_SHARE * 100}% of the set the next day.`,
)
console.log(
  `Early: the first ${EARLY_SITTINGS} sittings. Unfinished: children stopped after ${MOST_SITTINGS} sittings.`,
)
for (const [name, trial] of Object.entries(TUNING_TRIALS)) printTrial(`Tuned on: ${name}`, trial)
for (const [name, trial] of Object.entries(HELD_OUT_TRIALS)) printTrial(`Held out: ${name}`, trial)
