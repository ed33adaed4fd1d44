import { addDays } from './days'
import { stateAfter } from './fact-state'
import { totalOf, type Score } from './fact-summary'
import { isInDays, NO_FILTER, type AnswerFilter } from './filter'
import { spanOf } from './progress'
import type { TrailAnswer } from './trail'
import { periodsOf, trendOf, type Period, type TrendPoint } from './trend'

/** The days that a printout is about. Both are included, and null leaves that end open. */
export type ReportPeriod = Pick<AnswerFilter, 'from' | 'to'>

export const ALL_DAYS: ReportPeriod = { from: null, to: null }

export const during = ({ from, to }: ReportPeriod): AnswerFilter => ({ ...NO_FILTER, from, to })

/** What a child knows rests on all their answers so far, and not on those of the period alone. */
export const atEndOf = ({ to }: ReportPeriod): AnswerFilter => ({ ...NO_FILTER, to })

/** Null for a period that runs from the start. */
export const beforeStartOf = ({ from }: ReportPeriod): AnswerFilter | null =>
  from === null ? null : { ...NO_FILTER, to: addDays(from, -1) }

export interface Growth {
  /** The facts that were secure as the period began. */
  secureBefore: number
  /** From the period's first counted answer to its last. */
  points: TrendPoint[]
}

/** Takes one child's counted answers to each fact, oldest first. */
export function growthOf(trails: readonly (readonly TrailAnswer[])[], period: ReportPeriod): Growth {
  const within = (filter: AnswerFilter) => trails.map((trail) => trail.filter(({ day }) => isInDays(day, filter)))
  const before = beforeStartOf(period)
  const span = spanOf([...new Set(within(during(period)).flatMap((trail) => trail.map(({ day }) => day)))])
  // A week starts on its Monday, which may be before the period does.
  const periods = span
    ? periodsOf(span.first, span.last).map(({ from, to }) => ({ from: from < span.first ? span.first : from, to }))
    : []
  return {
    secureBefore: before ? within(before).filter((trail) => stateAfter(trail).state === 'secure').length : 0,
    points: trendOf(periods, within(atEndOf(period))),
  }
}

export interface Stretch extends Period {
  accuracy: Score
}

/** A share of fewer answers than this says little. */
const ENOUGH_TO_COMPARE = 20

/** The first of the chart's columns and the last, as many of each as hold enough answers. Null if they would overlap. */
export function endsOf({ points }: Growth): { first: Stretch; last: Stretch } | null {
  const asked = points.filter(({ accuracy }) => accuracy.outOf > 0)
  const [first, last] = [leadingStretchOf(asked), leadingStretchOf(asked.toReversed())]
  return first && last && first.to < last.from ? { first, last } : null
}

function leadingStretchOf(points: readonly TrendPoint[]): Stretch | null {
  for (const index of points.keys()) {
    const some = points.slice(0, index + 1)
    const accuracy = totalOf(some.map((point) => point.accuracy))
    const span = spanOf(some.flatMap(({ from, to }) => [from, to]))
    if (span && accuracy.outOf >= ENOUGH_TO_COMPARE) return { from: span.first, to: span.last, accuracy }
  }
  return null
}
