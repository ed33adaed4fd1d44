import type { ChildFluency } from '../../../api/routes/probes'
import { summariseJudged } from '../../../core/learning/fact-summary'
import { fluencyOf, paceOver, type FluentPoint } from '../../../core/learning/fluency'
import { progressOf, spanOf } from '../../../core/learning/progress'
import { periodsOf } from '../../../core/learning/trend'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
import { historiesWhere } from './history'
import { classProgress } from './progress'
import { trailsOf } from './summaries'

/** The periods run from the first timed answer of any of the children to the last. */
export function* classFluency(store: Store, classId: string, studentId: string | null): Steps<ChildFluency[]> {
  const days = new Set<string>()
  const children = yield* stepThrough(yield* classProgress(store, classId, studentId), (entry) => {
    const { id, quickMs } = entry.student
    const trails = quickMs === null ? [] : trailsOf(store, id)
    const timed = trails.flatMap(([, trail]) => trail.filter(({ ms }) => ms !== undefined))
    for (const { day } of timed) days.add(day)
    return { figures: { studentId: id, ...fluencyOf(entry) }, timed }
  })
  const span = spanOf([...days])
  const periods = span ? periodsOf(span.first, span.last) : []
  return yield* stepThrough(children, ({ figures, timed }) => ({ ...figures, pace: paceOver(periods, timed) }))
}

/** A fact's speed on a past day is in no summary, so this reads the log, and is offered for one child at a time. */
export function* fluencyOverTime(store: Store, classId: string, studentId: string): Steps<FluentPoint[]> {
  const [entry] = yield* classProgress(store, classId, studentId)
  if (!entry?.progress.days) return []
  const { student, progress } = entry
  const histories = historiesWhere(store, 'student_id = ?', studentId).filter(({ fact }) => progress.set.includes(fact))
  const points = yield* stepThrough(periodsOf(entry.progress.days.first, entry.progress.days.last), ({ to }) => {
    const summaries = histories.flatMap(({ fact, answers }) => {
      const soFar = answers.filter(({ day }) => day <= to)
      return soFar.length > 0 ? summariseJudged(fact, soFar) : []
    })
    const { fluent } = fluencyOf({ student, progress: progressOf(progress.set, summaries, student) })
    return fluent === null ? [] : { day: to, fluent }
  })
  return points.flat()
}
