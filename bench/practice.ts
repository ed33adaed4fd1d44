// A simulation: made-up children learn a set of facts under our choice of questions, and under two baselines.
import { parseArgs } from 'node:util'
import { cutToMatch, differenceOf, figureOf, percentRight, questionsNeeded } from './practice/comparison'
import type { Difference } from './practice/comparison'
import { BASELINES, KNOWN_SHARE, MOST_SITTINGS, runTrial, type Course, type Trial } from './practice/course'
import { HELD_OUT_TRIALS, TUNING_TRIALS } from './practice/trials'

function printLine(title: string, ...cells: string[]): void {
  console.log(`  ${title.padEnd(22)}${cells.map((cell) => cell.padStart(20)).join('')}`)
}

function printMethod(method: string, courses: Course[]): void {
  printLine(
    method,
    figureOf(courses, questionsNeeded).toFixed(0),
    `${figureOf(courses, percentRight).toFixed(1)}%`,
    String(courses.filter(({ isKnown }) => !isKnown).length),
  )
}

function spelt({ value, margin }: Difference, better: 'fewer' | 'more'): string {
  const digits = better === 'fewer' ? 0 : 1
  const isBetter = better === 'fewer' ? value < 0 : value > 0
  const verdict = Math.abs(value) <= margin ? 'level' : isBetter ? 'wins' : 'loses'
  return `${value > 0 ? '+' : ''}${value.toFixed(digits)} ± ${margin.toFixed(digits)} ${verdict}`
}

function printTrial(title: string, trial: Trial): void {
  console.log(
    `\n${title} (${trial.childCount} children, ${trial.facts.length} facts, ${trial.questionsASitting} a day)`,
  )
  const ours = runTrial(trial, 'Tablebrook')
  const baselines = BASELINES.map((method) => ({ method, theirs: runTrial(trial, method) }))
  printLine('', 'questions', 'right', 'unfinished')
  printMethod('Tablebrook', ours)
  for (const { method, theirs } of baselines) printMethod(method, theirs)
  printLine('', 'questions', 'right', 'right, same days')
  for (const { method, theirs } of baselines) {
    printLine(
      `Against ${method}`,
      spelt(differenceOf(ours, theirs, questionsNeeded), 'fewer'),
      spelt(differenceOf(ours, theirs, percentRight), 'more'),
      spelt(differenceOf(cutToMatch(ours, theirs), cutToMatch(theirs, ours), percentRight), 'more'),
    )
  }
}

const { tuning } = parseArgs({ options: { tuning: { type: 'boolean' } } }).values
console.log(`A simulation. Questions: the mean until a child would recall ${KNOWN_SHARE * 100}% of the set the next day.
Unfinished: children stopped after ${MOST_SITTINGS} sittings. Same days: only the sittings that a child had under both methods.
± gives a 95% interval, and a difference within it is level.`)
for (const [name, trial] of Object.entries(tuning ? TUNING_TRIALS : HELD_OUT_TRIALS)) {
  printTrial(`${tuning ? 'Tuned on' : 'Held out'}: ${name}`, trial)
}
