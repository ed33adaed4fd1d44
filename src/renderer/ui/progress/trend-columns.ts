import { percentRight } from '../../../core/learning/class-figures'
import type { TrendPoint } from '../../../core/learning/trend'
import { sumOf } from '../../../core/lists'

/** From the floor up. */
export const STACKED_BANDS = ['secure', 'getting-there', 'needs-work'] as const

const MOST_DATES = 6

export interface TrendColumn {
  point: TrendPoint
  /** The bands that have facts, from the floor up. `base` and `height` are shares of the tallest column. */
  parts: { band: (typeof STACKED_BANDS)[number]; count: number; base: number; height: number }[]
  /** Null for a period with no answers. */
  percent: number | null
  /** Only some columns have room for a date, and the last is always one of them. */
  isDated: boolean
}

/** The trend's geometry, for the screen and for paper. */
export function trendColumnsOf(points: readonly TrendPoint[]): TrendColumn[] {
  const tallest = Math.max(1, ...points.map(({ bands }) => sumOf(STACKED_BANDS, (band) => bands[band])))
  const datesApart = Math.ceil(points.length / MOST_DATES)
  return points.map((point, index) => ({
    point,
    parts: STACKED_BANDS.map((band, level) => ({
      band,
      count: point.bands[band],
      base: sumOf(STACKED_BANDS.slice(0, level), (lower) => point.bands[lower]) / tallest,
      height: point.bands[band] / tallest,
    })).filter(({ count }) => count > 0),
    percent: point.accuracy.outOf > 0 ? percentRight(point.accuracy) : null,
    isDated: (points.length - 1 - index) % datesApart === 0,
  }))
}
