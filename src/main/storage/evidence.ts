import { randomUUID } from 'node:crypto'
import { keyOf } from '../../core/facts/fact'
import type { Answer, Evidence } from '../../core/learning/answer'
import { appendAnswer } from './answers'
import { getClass } from './classes'
import { learnFromAnswer } from './predictor'
import { nextStamp } from './stamp'
import type { Store } from './store'
import { factsOfStudent, getStudent } from './students'
import { refreshSummary } from './summaries'

type Occasion = { classId: string } & Pick<Answer, 'activity' | 'gameId' | 'sittingId'>

/** Logs what a move or a step showed. Call this inside its transaction. Gives the answers' ids, in order. */
export function recordEvidence(store: Store, { classId, ...occasion }: Occasion, evidence: Evidence): string[] {
  if (evidence.responses.length + evidence.help.length === 0) return []
  const { pcId, sequence, timeMs, day } = nextStamp(store, 'answers')
  const { deck } = getClass(store, classId)

  const ids = evidence.responses.map((response, index) => {
    const { studentId } = response
    const fact = keyOf(response.fact)
    const help = store.get('SELECT 1 FROM help WHERE student_id = ? AND fact = ? AND day = ?', studentId, fact, day)
    // Games are not timed, since a child can think ahead.
    const { firstKeyMs = null, totalMs = null } = occasion.gameId === null ? response : {}
    const answer = {
      ...{ ...response, ...occasion, id: randomUUID(), pcId, timeMs, day, firstKeyMs, totalMs },
      sequence: sequence + index,
      assisted: help !== undefined,
      inSet: factsOfStudent(getStudent(store, studentId), deck).includes(fact),
    }
    appendAnswer(store, answer)
    learnFromAnswer(store, answer)
    refreshSummary(store, studentId, fact)
    return answer.id
  })

  // Help follows the answer that led to it, and so does not make that answer assisted.
  for (const { studentId, fact, kind } of evidence.help) {
    store.run('INSERT OR IGNORE INTO help VALUES (?, ?, ?, ?, ?)', studentId, keyOf(fact), day, kind, timeMs)
  }
  return ids
}
