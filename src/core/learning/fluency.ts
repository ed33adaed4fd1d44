import { median } from '../lists'
import type { StudentProgress } from './progress'
import type { TrailAnswer } from './trail'
import type { Period } from './trend'

/** The facts of a child's present set. */
export interface Fluency {
  /** Secure and quick, or just secure if the child's speed is switched off. Null if none of them has been timed. */
  fluent: number | null
  /** Secure, but slow. */
  slow: number
  /** Secure, with no timing to say more. */
  untimed: number
  outOf: number
}

export function fluencyOf({ student, progress: { set, summaries, speeds } }: StudentProgress): Fluency {
  const secure = set.filter((fact) => summaries[fact]?.state === 'secure')
  const outOf = set.length
  if (student.quickMs === null) return { fluent: secure.length, slow: 0, untimed: 0, outOf }
  const quick = secure.filter((fact) => speeds[fact] === 'quick').length
  const slow = secure.filter((fact) => speeds[fact] === 'slow').length
  const isTimed = set.some((fact) => speeds[fact] !== undefined)
  return { fluent: isTimed ? quick : null, slow, untimed: secure.length - quick - slow, outOf }
}

/** The facts of the present set that were fluent at the end of a day. */
export interface FluentPoint {
  day: string
  fluent: number
}

/** The time that a right answer took in one period. */
export interface PacePoint extends Period {
  medianMs: number
  /** The answers behind a child's point, or the children behind a class's. */
  count: number
}

/** A period with no timed answer has no point. */
export function paceOver(periods: readonly Period[], answers: readonly TrailAnswer[]): PacePoint[] {
  const timesOn = Map.groupBy(answers, ({ day }) => day)
  return periods.flatMap(({ from, to }) => {
    const days = [...timesOn].filter(([day]) => day >= from && day <= to)
    return pointOf(
      { from, to },
      days.flatMap(([, own]) => own.flatMap(({ ms }) => ms ?? [])),
    )
  })
}

/** The median of the children's own, so that one who practises a lot weighs no more than the others. */
export function classPaceOf(paces: readonly (readonly PacePoint[])[]): PacePoint[] {
  return [...Map.groupBy(paces.flat(), ({ from, to }) => `${from} ${to}`).values()]
    .flatMap((points) =>
      points[0]
        ? pointOf(
            points[0],
            points.map(({ medianMs }) => medianMs),
          )
        : [],
    )
    .sort((one, other) => one.from.localeCompare(other.from))
}

function pointOf({ from, to }: Period, times: readonly number[]): PacePoint[] {
  return times.length > 0 ? [{ from, to, medianMs: median(times), count: times.length }] : []
}
