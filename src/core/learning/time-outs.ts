import { isRecall, type Answer } from './answer'
import type { Standing } from './counting'
import { speedOf, type Timing, type TypingTime } from './speed'

/** What has followed a fact's latest time-out. The teacher can change the limit, so "quick" is judged at each reading. */
export interface SinceTimeOut {
  /** The quickest unhelped right recall by its first key, and the quickest of those with only a total. */
  quickest: Timing[]
  /** Later days with an unhelped right answer that was not timed. */
  untimedDays: number
}

type Judged = Pick<Answer, 'kind' | 'outcome' | 'day' | 'inSet'> &
  Partial<Timing> & { standing: Standing; isTimeOut?: boolean }

const UNTIMED_DAYS_TO_CLEAR = 2

/** Takes one child's answers to one fact, oldest first. Null if the fact never timed out while it was in their set. */
export function sinceTimeOutIn(answers: readonly Judged[]): SinceTimeOut | null {
  const index = answers.findLastIndex(({ isTimeOut, inSet }) => isTimeOut && inSet)
  const timeOut = answers[index]
  if (!timeOut) return null
  const rights = answers
    .slice(index + 1)
    .filter(({ standing, outcome }) => standing === 'counted' && outcome === 'right')
    .map(({ kind, day, firstKeyMs = null, totalMs = null }) => ({ kind, day, firstKeyMs, totalMs }))
  const recalls = rights.filter(({ kind }) => isRecall(kind))
  const firstKeyMs = leastOf(recalls.map((one) => one.firstKeyMs))
  const totalMs = leastOf(recalls.map((one) => (one.firstKeyMs === null ? one.totalMs : null)))
  const untimed = rights.filter((one) => (one.firstKeyMs ?? one.totalMs) === null && one.day !== timeOut.day)
  return {
    quickest: [
      { firstKeyMs, totalMs: null },
      { firstKeyMs: null, totalMs },
    ].filter((one) => (one.firstKeyMs ?? one.totalMs) !== null),
    untimedDays: new Set(untimed.map(({ day }) => day)).size,
  }
}

/** Whether the time-out still makes the fact slow. It never does for a child whose speed is switched off. */
export function timeOutStands(since: SinceTimeOut | null, typing: TypingTime | null, quickMs: number | null): boolean {
  if (!since || quickMs === null || since.untimedDays >= UNTIMED_DAYS_TO_CLEAR) return false
  return !since.quickest.some((timing) => speedOf([timing], typing, quickMs) === 'quick')
}

function leastOf(times: readonly (number | null)[]): number | null {
  return times.reduce((least, ms) => (ms === null || (least !== null && least <= ms) ? least : ms), null)
}
