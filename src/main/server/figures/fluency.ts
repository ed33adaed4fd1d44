import type { ChildFluency } from '../../../api/routes/probes'
import { fluencyOf, paceOver } from '../../../core/learning/fluency'
import { spanOf } from '../../../core/learning/progress'
import { periodsOf } from '../../../core/learning/trend'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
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
