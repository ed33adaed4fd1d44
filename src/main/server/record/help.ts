import type { Fact } from '../../../core/facts/fact'
import type { Store } from '../database/store'
import { recordEvidence } from './evidence'

/** Notes that an adult has shown these children these facts. Call it inside a transaction. */
export function recordHelp(
  store: Store,
  classId: string,
  children: readonly { id: string }[],
  facts: readonly Fact[],
): void {
  const help = children.flatMap(({ id }) => facts.map((fact) => ({ studentId: id, kind: 'flash-card' as const, fact })))
  recordEvidence(
    store,
    { classId, lessonId: null, activity: 'learn', gameId: null, sittingId: null },
    { responses: [], help },
  )
}
