import { randomUUID } from 'node:crypto'
import { keyOf, type FactKey } from '../../../core/facts/fact'
import { hasFact } from '../../../core/facts/fact-set'
import type { Claim } from '../../../core/games/dice/evidence'
import type { Answer, Evidence } from '../../../core/learning/answer'
import { localDay } from '../local-day'
import { appendAnswer } from '../log/answers'
import { getClass } from '../school/classes'
import { appendClaim } from '../log/claims'
import { addToLesson } from '../log/lesson-ids'
import { nextReviewedStamp } from './date-review'
import { learnFromAnswer } from '../figures/predictor'
import { asClockSaid, type PastTime } from '../log/stamp'
import type { Store } from '../database/store'
import { getStudent, setOfStudent } from '../school/students'
import { addToSummary } from '../figures/summaries'

interface Occasion extends Pick<Answer, 'activity' | 'gameId' | 'sittingId'> {
  classId: string
  /** The lesson whose summary takes the answers. */
  lessonId: string | null
  /** For what is marked later: when it was done, and the child's set at that time. */
  given?: PastTime
  set?: readonly FactKey[]
  /** For what can be marked again. The caller then calls `keepStandingRows` on it. */
  workId?: string
}

/** Logs what a move or a step showed. Call this inside its transaction. Gives the answers' ids, in order. */
export function recordEvidence(
  store: Store,
  { classId, lessonId, given, set, workId, ...occasion }: Occasion,
  evidence: Evidence,
): string[] {
  if (evidence.responses.length + evidence.help.length === 0) return []
  const { pcId, sequence, orderMs, ...now } = nextReviewedStamp(store, 'answers')
  const { timeMs, day } = given ? { timeMs: given.timeMs, day: localDay(given.timeMs) } : now
  const { spellId, ...written } = given ? asClockSaid(store, given) : now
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
      assisted: response.assisted ?? hadHelp(store, { studentId, fact, day }, given?.timeMs),
      inSet: set?.includes(fact) ?? hasFact(setOfStudent(getStudent(store, studentId), deck), fact),
    }
    appendAnswer(store, { ...answer, ...written }, { orderMs, spellId, workId })
    learnFromAnswer(store, answer)
    addToSummary(store, answer)
    return answer.id
  })
  addToLesson(store, lessonId, ids)

  // Help follows the answer that led to it, and so does not make that answer assisted.
  for (const { studentId, fact, kind } of evidence.help) {
    store.run(
      'INSERT OR IGNORE INTO help VALUES (?, ?, ?, ?, ?, ?)',
      studentId,
      keyOf(fact),
      written.day,
      kind,
      written.timeMs,
      spellId,
    )
  }
  return ids
}

/** Call this inside the move's transaction. */
export function recordClaims(store: Store, gameId: string, claims: readonly Claim[]): void {
  for (const claim of claims) appendClaim(store, gameId, claim, nextReviewedStamp(store, 'dice_claims'))
}

/** Whether the child was shown the fact that day: at any time so far, or up to `byMs`. */
export function hadHelp(
  store: Store,
  whose: { studentId: string; fact: FactKey; day: string },
  byMs?: number,
): boolean {
  const help = store.get(
    'SELECT 1 FROM dated_help WHERE student_id = :studentId AND fact = :fact AND day = :day AND time_ms <= coalesce(:byMs, time_ms)',
    { ...whose, byMs: byMs ?? null },
  )
  return help !== undefined
}
