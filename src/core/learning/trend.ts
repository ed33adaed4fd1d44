import { itemAt, range } from '../lists'
import { addDays, daysBetween, mondayOf } from './days'
import { bandOf, noBands, statesAlong, type Band, type CountedAnswer } from './fact-state'
import { totalOf, type Score } from './fact-summary'

/** A day, or some whole weeks from a Monday. Both ends are included. */
export interface Period {
  from: string
  to: string
}

export interface TrendPoint extends Period {
  /** The counted answers given in the period without help. */
  accuracy: Score
  /** The facts asked so far, by their state at its end. */
  bands: Record<Exclude<Band, 'not-asked'>, number>
}

const MOST_PERIODS = 16

/** Equal periods that cover the days, as short as a chart has room for. The last one stops at the last day. */
export function periodsOf(first: string, last: string): Period[] {
  const isShort = daysBetween(first, last) < MOST_PERIODS
  const start = isShort ? first : mondayOf(first)
  const dayCount = daysBetween(start, last) + 1
  const length = isShort ? 1 : 7 * Math.ceil(dayCount / 7 / MOST_PERIODS)
  return range(0, Math.ceil(dayCount / length) - 1).map((index) => ({
    from: addDays(start, index * length),
    to: addDays(start, Math.min((index + 1) * length, dayCount) - 1),
  }))
}

/** Takes one child's counted answers to each fact, oldest first. */
export function trendOf(
  periods: readonly Period[],
  byFact: readonly (readonly (CountedAnswer & { assisted?: boolean })[])[],
): TrendPoint[] {
  const points = periods.map((period) => ({ ...period, accuracy: { right: 0, outOf: 0 }, bands: noBands() }))
  // A year's answers are many, and their days few.
  const indexOfDay = new Map<string, number>()
  for (const answers of byFact) {
    const states = statesAlong(answers)
    const latestIn = points.map(() => -1)
    answers.forEach(({ day, right, assisted }, answerIndex) => {
      let index = indexOfDay.get(day)
      if (index === undefined) indexOfDay.set(day, (index = points.findIndex(({ to }) => day <= to)))
      const point = points[index]
      if (!point) return
      latestIn[index] = answerIndex
      if (assisted || day < point.from) return
      point.accuracy.outOf += 1
      point.accuracy.right += Number(right)
    })
    let latest = -1
    points.forEach(({ bands }, index) => {
      latest = Math.max(latest, itemAt(latestIn, index))
      bands[bandOf(states[latest] ?? 'not-asked')] += 1
    })
  }
  return points.map((point) => ({ ...point, bands: asked((band) => point.bands[band]) }))
}

/** Adds up children's trends over the same periods. */
export function classTrendOf(trends: readonly (readonly TrendPoint[])[]): TrendPoint[] {
  return (trends[0] ?? []).map(({ from, to }, index) => {
    const points = trends.map((trend) => itemAt(trend, index))
    return {
      from,
      to,
      accuracy: totalOf(points.map(({ accuracy }) => accuracy)),
      bands: asked((band) => points.reduce((sum, { bands }) => sum + bands[band], 0)),
    }
  })
}

function asked(countOf: (band: keyof TrendPoint['bands']) => number): TrendPoint['bands'] {
  return { secure: countOf('secure'), 'getting-there': countOf('getting-there'), 'needs-work': countOf('needs-work') }
}
