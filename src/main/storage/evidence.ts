import { randomUUID } from 'node:crypto'
import { keyOf } from '../../core/facts/fact'
import type { Evidence } from '../../core/learning/answer'
import { localDay } from '../local-day'
import { appendAnswer } from './answers'
import { getClass } from './classes'
import type { Store } from './store'
import { factsOfStudent, getStudent } from './students'
import { refreshSummary } from './summaries'

interface Occasion {
  classId: string
  gameId: string
  activity: string
}

/** Logs what a move showed. Call this inside the move's transaction. */
export function recordEvidence(store: Store, { classId, gameId, activity }: Occasion, evidence: Evidence): void {
  if (evidence.responses.length + evidence.help.length === 0) return
  const pcId = store.pcId()
  const previous = store.get<{ sequence: number; time_ms: number }>(
    'SELECT sequence, time_ms FROM answers WHERE pc_id = ? ORDER BY sequence DESC LIMIT 1',
    pcId,
  )
  // A clock that was set back must not put an answer before an earlier one.
  const timeMs = Math.max(store.now(), previous?.time_ms ?? 0)
  const day = localDay(timeMs)
  const { deck } = getClass(store, classId)

  evidence.responses.forEach((response, index) => {
    const { studentId } = response
    const fact = keyOf(response.fact)
    const help = store.get('SELECT 1 FROM help WHERE student_id = ? AND fact = ? AND day = ?', studentId, fact, day)
    appendAnswer(store, {
      ...{ ...response, id: randomUUID(), pcId, timeMs, day, gameId, activity },
      sequence: (previous?.sequence ?? 0) + index + 1,
      assisted: help !== undefined,
      inSet: factsOfStudent(getStudent(store, studentId), deck).includes(fact),
      // Games are not timed, since a child can think ahead.
      firstKeyMs: null,
      totalMs: null,
    })
    refreshSummary(store, studentId, fact)
  })

  // Help follows the answer that led to it, and so does not make that answer assisted.
  for (const { studentId, fact, kind } of evidence.help) {
    store.run('INSERT OR IGNORE INTO help VALUES (?, ?, ?, ?, ?)', studentId, keyOf(fact), day, kind, timeMs)
  }
}
