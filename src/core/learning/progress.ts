import type { NumberSense } from '../games/dice/number-sense'
import { byEase } from '../facts/difficulty'
import { compareFacts, type FactKey } from '../facts/fact'
import { sumOf } from '../lists'
import type { Student } from '../roster/student'
import { bandOf, noBands, type Band } from './fact-state'
import { countedMissesIn, missesIn, paceOf, totalOf, type FactSummary, type Pace, type Score } from './fact-summary'
import { causesOf, slownessOf, type Causes, type Slowness } from './habits'
import type { Speed } from './speed'
import { uncountedAmong, type UncountedTally } from './uncounted'

/** One child's figures, for their page, the class page and the printouts alike. */
export interface Progress extends Causes {
  /** The child's present set. */
  set: FactKey[]
  /** That set, and any other fact with a counted answer from an earlier set. */
  facts: FactKey[]
  summaries: Partial<Record<FactKey, FactSummary>>
  bands: Record<Band, number>
  /** Splits the band `not-asked`. */
  uncounted: UncountedTally
  /** It stands beside a fact's state, and never changes it. */
  speeds: Partial<Record<FactKey, Speed>>
  /** Facts that are slow because of a time-out, those with the most time-outs first. */
  timedOut: FactKey[]
  slowness: Slowness | null
  accuracy: Score
  afterHelp: Score
  recognition: Score
  notAnswered: number
  timeOuts: number
  answerCount: number
  days: { first: string; last: string } | null
  /** Facts with a counted miss that are not secure again, the most missed first. */
  missed: FactKey[]
  /** Of the present set alone: misses with the neediest first, then time-outs, then other slow facts. */
  toWorkOn: FactKey[]
  /** Facts with misses that change no state: in recognition, in a repeat, or outside the set. */
  otherSlips: FactKey[]
  numberSense: NumberSense | null
}

export interface StudentProgress {
  student: Student
  progress: Progress
  /** The last day with an answer in the operation that `progress` leaves out, since that is practice too. */
  lastOtherDay?: string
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
  const counted = all.filter(({ state }) => state !== 'not-asked')
  const facts = [...new Set([...set, ...keysOf(counted)])].sort(compareFacts)

  const bands = noBands()
  for (const fact of facts) bands[bandOf(summaries[fact]?.state ?? 'not-asked')] += 1

  const inOrder = all.toSorted((one, other) => compareFacts(one.fact, other.fact))
  const missed = inOrder.filter((one) => one.state !== 'secure' && countedMissesIn(one) > 0).sort(byMostMissed)
  const paces = inOrder
    .filter(({ fact }) => facts.includes(fact))
    .sort((one, other) => other.timeOuts - one.timeOuts || byEase(other.fact, one.fact))
    .map((summary) => ({ fact: summary.fact, pace: paceOf(summary, { typing, quickMs }) }))
  const withPace = (wanted: Pace) => paces.filter(({ pace }) => pace === wanted).map(({ fact }) => fact)
  const speeds = Object.fromEntries(
    paces
      .toSorted((one, other) => compareFacts(one.fact, other.fact))
      .flatMap(({ fact, pace }) => (pace ? [[fact, pace === 'timed-out' ? 'slow' : pace] as const] : [])),
  )
  const totals = {
    accuracy: totalOf(all.map(({ accuracy }) => accuracy)),
    afterHelp: totalOf(all.map(({ afterHelp }) => afterHelp)),
    recognition: totalOf(all.map(({ recognition }) => recognition)),
    notAnswered: sumOf(all, ({ notAnswered }) => notAnswered),
    timeOuts: sumOf(all, ({ timeOuts }) => timeOuts),
    answerCount: sumOf(all, ({ answerCount }) => answerCount),
  }
  const needy = new Set([
    ...keysOf(missed.filter(({ state }) => state === 'needs-work')),
    ...keysOf(missed),
    ...withPace('timed-out'),
    ...withPace('slow'),
  ])
  return {
    set: [...set],
    facts,
    summaries,
    bands,
    uncounted: uncountedAmong(facts.map((fact) => summaries[fact])),
    speeds,
    timedOut: withPace('timed-out'),
    slowness: slownessOf(speeds, totals),
    ...causesOf(inOrder),
    ...totals,
    days: spanOf([...all.flatMap(({ firstDay, lastDay }) => [firstDay, lastDay]), ...(numberSense?.days ?? [])]),
    numberSense,
    missed: keysOf(missed),
    toWorkOn: [...needy].filter((fact) => set.includes(fact)),
    otherSlips: keysOf(inOrder.filter(otherSlipsIn).sort((one, other) => otherSlipsIn(other) - otherSlipsIn(one))),
  }
}

function byMostMissed(one: FactSummary, other: FactSummary): number {
  return countedMissesIn(other) - countedMissesIn(one) || one.accuracy.right - other.accuracy.right
}

/** Secure and not slow. Every claim that a child knows something rests on this. */
export function isKnown({ summaries, speeds }: Progress, fact: FactKey): boolean {
  return summaries[fact]?.state === 'secure' && speeds[fact] !== 'slow'
}

/** Why a fact is among those to work on. */
export function troubleOf({ missed, timedOut }: Progress, fact: FactKey): 'missed' | 'timed-out' | 'slow' {
  if (missed.includes(fact)) return 'missed'
  return timedOut.includes(fact) ? 'timed-out' : 'slow'
}

/** The figures of the present set alone, since a page for a family names no other fact. */
export function withinSet({ student, progress }: StudentProgress): Progress {
  const { set, numberSense } = progress
  return progressOf(set, summariesFor(progress, set), { ...student, numberSense })
}

export function spanOf(days: readonly string[]): Progress['days'] {
  const inOrder = days.toSorted()
  const [first, last] = [inOrder[0], inOrder.at(-1)]
  return first && last ? { first, last } : null
}

export function summariesFor({ summaries }: Progress, facts: readonly FactKey[]): FactSummary[] {
  return facts.flatMap((fact) => summaries[fact] ?? [])
}
