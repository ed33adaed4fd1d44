import { itemAt, sumOf } from '../../src/core/lists'
import type { Course } from './course'

/** A figure from one course of each child. It is a ratio of two totals, to which each child adds a part. */
export type Measure = (course: Course) => { above: number; below: number }

export interface Difference {
  value: number
  /** Half of its 95% interval. */
  margin: number
}

const STANDARD_ERRORS_IN_A_MARGIN = 1.96

export const questionsNeeded: Measure = ({ sittings }) => ({ above: sumOf(sittings, ({ outOf }) => outOf), below: 1 })

export const percentRight: Measure = ({ sittings }) => ({
  above: 100 * sumOf(sittings, ({ right }) => right),
  below: sumOf(sittings, ({ outOf }) => outOf),
})

export function figureOf(courses: readonly Course[], measure: Measure): number {
  const parts = courses.map(measure)
  return sumOf(parts, ({ above }) => above) / sumOf(parts, ({ below }) => below)
}

/** Both lists hold the same children in the same order, so how children differ from each other largely cancels. */
export function differenceOf(ours: readonly Course[], theirs: readonly Course[], measure: Measure): Difference {
  const theirPulls = pullsOf(theirs, measure)
  const pulls = pullsOf(ours, measure).map((pull, child) => pull - itemAt(theirPulls, child))
  const variance = (sumOf(pulls, (pull) => pull ** 2) * pulls.length) / (pulls.length - 1)
  return {
    value: figureOf(ours, measure) - figureOf(theirs, measure),
    margin: STANDARD_ERRORS_IN_A_MARGIN * Math.sqrt(variance),
  }
}

/** Each child's course, cut to the length of their other one. A slow method ends in a long tail of easy questions. */
export function cutToMatch(courses: readonly Course[], others: readonly Course[]): Course[] {
  return courses.map((course, child) => ({
    ...course,
    sittings: course.sittings.slice(0, itemAt(others, child).sittings.length),
  }))
}

/** How far each child moves the figure: the delta method for a ratio. */
function pullsOf(courses: readonly Course[], measure: Measure): number[] {
  const figure = figureOf(courses, measure)
  const parts = courses.map(measure)
  const total = sumOf(parts, ({ below }) => below)
  return parts.map(({ above, below }) => (above - figure * below) / total)
}
