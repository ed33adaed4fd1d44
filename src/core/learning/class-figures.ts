import { CAUSES, type Cause } from '../facts/cause'
import { compareFacts, type FactKey } from '../facts/fact'
import { itemAt, sumOf } from '../lists'
import { daysBetween } from './days'
import { bandOf, noBands, type Band } from './fact-state'
import { countedMissesIn, missesIn, totalOf, type FactSummary, type Score } from './fact-summary'
import {
  noReasons,
  REASONS,
  wrongNumbersOf,
  type Causes,
  type Confusion,
  type Habit,
  type Slowness,
  type WrongNumber,
} from './habits'
import type { StudentProgress } from './progress'
import { uncountedAmong, type UncountedTally } from './uncounted'

type Rows = readonly StudentProgress[]
type Whose = Pick<StudentProgress, 'student'>

export interface ClassFact {
  fact: FactKey
  accuracy: Score
  afterHelp: Score
  notAnswered: number
  /** Everything in the log, counted or not. */
  answerCount: number
  /** The children who have it on their grid, by its state. */
  bands: Record<Band, number>
  /** Splits the band `not-asked`. */
  uncounted: UncountedTally
  /** The children for whom a time-out makes it slow. */
  timedOutFor: Whose[]
  /** The children with a counted miss, those for whom it needs work first. */
  missedBy: (Whose & { summary: FactSummary })[]
}

/** How well a class does on a fact. With `few` answers it is too early to say, and with only `helped` ones too. */
export const LEVELS = ['well', 'fair', 'shaky', 'hard', 'few', 'helped', 'unknown'] as const
export type Level = (typeof LEVELS)[number]

/** The least percentage right of each level. */
export const LEVEL_FLOORS = { well: 90, fair: 75, shaky: 60 }
export const ENOUGH_FOR_A_CLASS = 10
export const QUIET_DAYS = 7

/** Rounded down, so that 100% means no miss. */
export function percentRight({ right, outOf }: Score): number {
  return outOf === 0 ? 0 : Math.floor((100 * right) / outOf)
}

export function levelOf({ accuracy, afterHelp }: Pick<ClassFact, 'accuracy' | 'afterHelp'>): Level {
  if (accuracy.outOf === 0) return afterHelp.outOf > 0 ? 'helped' : 'unknown'
  if (accuracy.outOf < ENOUGH_FOR_A_CLASS) return 'few'
  return levelAt(percentRight(accuracy))
}

function levelAt(percent: number): Level {
  return (['well', 'fair', 'shaky'] as const).find((level) => percent >= LEVEL_FLOORS[level]) ?? 'hard'
}

/** `now` counts the children for whom a fact needs work. `ever` counts all the answers that they have given. */
export const MEASURES = ['now', 'ever'] as const
export type Measure = (typeof MEASURES)[number]

export const ENOUGH_CHILDREN = 5

/** The children for whom it needs work, out of those who have a counted answer. */
export function needNowOf({ bands }: Pick<ClassFact, 'bands'>): { count: number; asked: number } {
  return { count: bands['needs-work'], asked: bands.secure + bands['getting-there'] + bands['needs-work'] }
}

export function levelBy(measure: Measure, fact: Pick<ClassFact, 'bands' | 'accuracy' | 'afterHelp'>): Level {
  if (measure === 'ever') return levelOf(fact)
  const { count, asked } = needNowOf(fact)
  if (asked === 0) return fact.afterHelp.outOf > 0 ? 'helped' : 'unknown'
  // In a class of three, all three are enough.
  if (asked < ENOUGH_CHILDREN && fact.bands['not-asked'] > 0) return 'few'
  return levelAt(percentRight({ right: asked - count, outOf: asked }))
}

/** Every fact on any child's grid, in table order. */
export function classFactsOf(rows: Rows): ClassFact[] {
  const cells = rows.flatMap(({ student, progress }) =>
    progress.facts.map((fact) => ({ fact, student, progress, summary: progress.summaries[fact] })),
  )
  return [...Map.groupBy(cells, ({ fact }) => fact)]
    .map(([fact, children]) => {
      const bands = noBands()
      for (const { summary } of children) bands[bandOf(summary?.state ?? 'not-asked')] += 1
      const asked = children.flatMap(({ student, summary }) => (summary ? { student, summary } : []))
      const missedBy = asked
        .filter(({ summary }) => countedMissesIn(summary) > 0)
        .sort((one, other) => byNeed(one.summary, other.summary))
      // A child can have answers to a fact that is not on their grid, and the list behind these totals has them too.
      const all = rows.flatMap(({ progress }) => progress.summaries[fact] ?? [])
      return {
        fact,
        bands,
        missedBy,
        accuracy: totalOf(all.map(({ accuracy }) => accuracy)),
        afterHelp: totalOf(all.map(({ afterHelp }) => afterHelp)),
        notAnswered: sumOf(all, ({ notAnswered }) => notAnswered),
        answerCount: sumOf(all, ({ answerCount }) => answerCount),
        uncounted: uncountedAmong(children.map(({ summary }) => summary)),
        timedOutFor: children
          .filter(({ progress }) => progress.timedOut.includes(fact))
          .map(({ student }) => ({ student })),
      }
    })
    .sort((one, other) => compareFacts(one.fact, other.fact))
}

/**
 * Facts that were missed without help, the largest share missed first, and then those with only time-outs. One miss in
 * one answer does not make a fact the hardest.
 */
export function hardestOf(facts: readonly ClassFact[]): ClassFact[] {
  const shareOf = ({ accuracy }: ClassFact) => missesIn(accuracy) / Math.max(accuracy.outOf, ENOUGH_FOR_A_CLASS)
  return facts
    .filter((fact) => shareOf(fact) > 0 || fact.timedOutFor.length > 0)
    .sort((one, other) => shareOf(other) - shareOf(one) || other.timedOutFor.length - one.timedOutFor.length)
}

/**
 * Facts that still need work, for most children first, and then those with only time-outs. Each keeps in `missedBy` only
 * the children who still need it.
 */
export function hardestNowOf(facts: readonly ClassFact[]): ClassFact[] {
  return facts
    .map((fact) => ({ ...fact, missedBy: fact.missedBy.filter(({ summary }) => summary.state === 'needs-work') }))
    .filter(({ missedBy, timedOutFor }) => missedBy.length + timedOutFor.length > 0)
    .sort(
      (one, other) =>
        other.missedBy.length - one.missedBy.length ||
        other.timedOutFor.length - one.timedOutFor.length ||
        percentRight(one.accuracy) - percentRight(other.accuracy),
    )
}

/** What the children say for a fact. A number that more children give comes first. 56÷7 and 56÷8 are kept apart. */
export function commonWrongNumbers({ missedBy }: ClassFact): (Omit<WrongNumber, 'fact'> & { children: number })[] {
  const numbers = missedBy.flatMap(({ summary }) => wrongNumbersOf(summary))
  return [...Map.groupBy(numbers, ({ given, divisor }) => `${divisor} ${given}`).values()]
    .map((alike) => {
      const { given, divisor } = itemAt(alike, 0)
      return { given, ...(divisor && { divisor }), times: sumOf(alike, ({ times }) => times), children: alike.length }
    })
    .sort((one, other) => other.children - one.children || other.times - one.times)
}

/** Those with no answer in the week up to `today`, the longest silent first. */
export function notPractising(rows: Rows, today: string): StudentProgress[] {
  return rows
    .filter((row) => !lastDayOf(row) || daysBetween(lastDayOf(row), today) >= QUIET_DAYS)
    .sort((one, other) => lastDayOf(one).localeCompare(lastDayOf(other)))
}

/** The last day with an answer of any kind, or '' if there is none. */
export function lastDayOf({ progress, lastOtherDay = '' }: StudentProgress): string {
  const day = progress.days?.last ?? ''
  return day > lastOtherDay ? day : lastOtherDay
}

export interface ClassCauses {
  reasons: Causes['reasons']
  habits: { cause: Cause; children: (Whose & Habit)[] }[]
  /** The most shared first. */
  confusions: (Pick<Confusion, 'fact' | 'given' | 'other'> & { children: (Whose & Confusion)[] })[]
  slow: (Whose & Slowness)[]
}

export function classCausesOf(rows: Rows): ClassCauses {
  const reasons = noReasons()
  for (const { progress } of rows) for (const reason of REASONS) reasons[reason] += progress.reasons[reason]

  const habits = rows.flatMap(({ student, progress }) => progress.habits.map((habit) => ({ student, ...habit })))
  const confusions = new Map<string, ClassCauses['confusions'][number]>()
  for (const { student, progress } of rows) {
    for (const confusion of progress.confusions) {
      const { fact, given, other } = confusion
      const children = confusions.get(`${fact}=${given}`)?.children ?? []
      confusions.set(`${fact}=${given}`, { fact, given, other, children: [...children, { student, ...confusion }] })
    }
  }
  return {
    reasons,
    habits: CAUSES.map((cause) => ({ cause, children: habits.filter((habit) => habit.cause === cause) })).filter(
      ({ children }) => children.length > 0,
    ),
    confusions: [...confusions.values()].sort((one, other) => other.children.length - one.children.length),
    slow: rows.flatMap(({ student, progress: { slowness } }) => (slowness ? { student, ...slowness } : [])),
  }
}

const NEED: Record<Band, number> = { 'needs-work': 3, 'getting-there': 2, 'not-asked': 1, secure: 0 }

/** The neediest first, and then the most missed. No summary means not asked. */
export function byNeed(one: FactSummary | undefined, other: FactSummary | undefined): number {
  const needOf = (summary?: FactSummary) => NEED[bandOf(summary?.state ?? 'not-asked')]
  const missesOf = (summary?: FactSummary) => (summary ? countedMissesIn(summary) : 0)
  return needOf(other) - needOf(one) || missesOf(other) - missesOf(one)
}
