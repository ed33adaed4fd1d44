import { randomUUID } from 'node:crypto'
import { keyOf, type FactKey } from '../../../core/facts/fact'
import { hasFact } from '../../../core/facts/fact-set'
import type { Answer, Evidence } from '../../../core/learning/answer'
import { localDay } from '../../local-day'
import { appendAnswer } from './answers'
import { getClass } from '../school/classes'
import { addToLesson, runningLessonId } from '../lessons/answers'
import { learnFromAnswer } from '../figures/predictor'
import { nextStamp } from './stamp'
import type { Store } from '../store'
import { getStudent, setOfStudent } from '../school/students'
import { refreshSummary } from '../figures/summaries'

interface Occasion extends Pick<Answer, 'activity' | 'gameId' | 'sittingId'> {
  classId: string
  /** By default, the lesson that the class is having now. */
  lessonId?: string | null
  /** For a sheet that is marked later: when it was done, and the child's set at that time. */
  givenMs?: number
  set?: readonly FactKey[]
}

/** Logs what a move or a step showed. Call this inside its transaction. Gives the answers' ids, in order. */
export function recordEvidence(
  store: Store,
  { classId, lessonId, givenMs, set, ...occasion }: Occasion,
  evidence: Evidence,
): string[] {
  if (evidence.responses.length + evidence.help.length === 0) return []
  const { pcId, sequence, ...stamp } = nextStamp(store, 'answers')
  const timeMs = givenMs ?? stamp.timeMs
  const day = localDay(timeMs)
  const { deck } = getClass(store, classId)

  const ids = evidence.responses.map((response, index) => {
    const { studentId } = response
    const fact = keyOf(response.fact)
    // Games are not timed, since a child can think ahead.
    const { firstKeyMs = null, totalMs = null } = occasion.gameId === null ? response : {}
    const answer = {
      ...response,
      ...occasion,
      id: randomUUID(),
      pcId,
      timeMs,
      day,
      firstKeyMs,
      totalMs,
      sequence: sequence + index,
      assisted: response.assisted ?? hadHelp(store, { studentId, fact, day }, givenMs),
      inSet: set?.includes(fact) ?? hasFact(setOfStudent(getStudent(store, studentId), deck), fact),
    }
    appendAnswer(store, answer)
    learnFromAnswer(store, answer)
    refreshSummary(store, studentId, fact)
    return answer.id
  })
  addToLesson(store, lessonId === undefined ? runningLessonId(store, classId) : lessonId, ids)

  // Help follows the answer that led to it, and so does not make that answer assisted.
  for (const { studentId, fact, kind } of evidence.help) {
    store.run('INSERT OR IGNORE INTO help VALUES (?, ?, ?, ?, ?)', studentId, keyOf(fact), day, kind, timeMs)
  }
  return ids
}

/** Whether the child was shown the fact that day: at any time so far, or up to `byMs`. */
export function hadHelp(
  store: Store,
  whose: { studentId: string; fact: FactKey; day: string },
  byMs?: number,
): boolean {
  const help = store.get(
    'SELECT 1 FROM help WHERE student_id = :studentId AND fact = :fact AND day = :day AND time_ms <= coalesce(:byMs, time_ms)',
    { ...whose, byMs: byMs ?? null },
  )
  return help !== undefined
}
