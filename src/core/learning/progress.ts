import type { NumberSense } from '../dice/number-sense'
import { compareFacts, type FactKey } from '../facts/fact'
import { sumOf } from '../lists'
import type { Student } from '../roster/student'
import { bandOf, noBands, type Band } from './fact-state'
import { missesIn, totalOf, type FactSummary, type Score } from './fact-summary'
import { causesOf, slownessOf, type Causes, type Slowness } from './habits'
import { speedOf, type Speed } from './speed'

/** One child's figures, for their page, the class page and the printouts alike. */
export interface Progress extends Causes {
  /** The child's set, and any other fact with a counted answer from an earlier set. */
  facts: FactKey[]
  summaries: Partial<Record<FactKey, FactSummary>>
  bands: Record<Band, number>
  /** It stands beside a fact's state, and never changes it. */
  speeds: Partial<Record<FactKey, Speed>>
  slowness: Slowness | null
  accuracy: Score
  recognition: Score
  notAnswered: number
  answerCount: number
  days: { first: string; last: string } | null
  /** Facts with a counted miss, the most missed first. */
  missed: FactKey[]
  /** Those of them that are not secure again, the neediest first. */
  toWorkOn: FactKey[]
  /** Facts with misses that change no state: in recognition, in a repeat, or outside the set. */
  otherSlips: FactKey[]
  numberSense: NumberSense | null
}

export interface StudentProgress {
  student: Student
  progress: Progress
}

interface BeyondFacts extends Pick<Student, 'typing' | 'quickMs'> {
  numberSense: NumberSense | null
}

export function otherSlipsIn(summary: FactSummary): number {
  return missesIn(summary.recognition) + summary.uncountedMisses
}

export function progressOf(
  set: readonly FactKey[],
  all: readonly FactSummary[],
  { numberSense = null, typing = null, quickMs = null }: Partial<BeyondFacts> = {},
): Progress {
  const summaries: Progress['summaries'] = Object.fromEntries(all.map((summary) => [summary.fact, summary]))
  const keysOf = (some: readonly FactSummary[]) => some.map(({ fact }) => fact)
  const facts = [...new Set([...set, ...keysOf(all.filter(({ accuracy }) => accuracy.outOf > 0))])].sort(compareFacts)

  const bands = noBands()
  for (const fact of facts) bands[bandOf(summaries[fact]?.state ?? 'not-asked')] += 1

  const inOrder = all.toSorted((one, other) => compareFacts(one.fact, other.fact))
  const missed = inOrder.filter(({ accuracy }) => missesIn(accuracy) > 0).sort(byMostMissed)
  const accuracy = totalOf(all.map((summary) => summary.accuracy))
  const speeds = Object.fromEntries(
    inOrder.flatMap(({ fact, timings }) => {
      const speed = speedOf(timings, typing, quickMs)
      return speed ? [[fact, speed]] : []
    }),
  )
  return {
    facts,
    summaries,
    bands,
    speeds,
    slowness: slownessOf(speeds, accuracy),
    ...causesOf(inOrder),
    accuracy,
    recognition: totalOf(all.map(({ recognition }) => recognition)),
    notAnswered: sumOf(all, ({ notAnswered }) => notAnswered),
    answerCount: sumOf(all, ({ answerCount }) => answerCount),
    days: spanOf([...all.flatMap(({ firstDay, lastDay }) => [firstDay, lastDay]), ...(numberSense?.days ?? [])]),
    numberSense,
    missed: keysOf(missed),
    toWorkOn: keysOf([
      ...missed.filter(({ state }) => state === 'needs-work'),
      ...missed.filter(({ state }) => bandOf(state) === 'getting-there'),
    ]),
    otherSlips: keysOf(inOrder.filter(otherSlipsIn).sort((one, other) => otherSlipsIn(other) - otherSlipsIn(one))),
  }
}

function byMostMissed(one: FactSummary, other: FactSummary): number {
  return missesIn(other.accuracy) - missesIn(one.accuracy) || one.accuracy.right - other.accuracy.right
}

export function spanOf(days: readonly string[]): Progress['days'] {
  const inOrder = days.toSorted()
  const [first, last] = [inOrder[0], inOrder.at(-1)]
  return first && last ? { first, last } : null
}

export function summariesFor({ summaries }: Progress, facts: readonly FactKey[]): FactSummary[] {
  return facts.flatMap((fact) => summaries[fact] ?? [])
}
