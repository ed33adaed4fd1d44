import type { CheckResult } from '../../../api/records'
import { TIME_OUTS_BEFORE_ASKING, type SatKind } from '../../../core/check/run'
import { OCCASION } from '../figures/history'
import { setStruck, type LoggedRow } from '../record/strikes'
import type { Store } from '../database/store'

/**
 * A row of time-outs is no evidence until the child replies to "Still there?". So it is struck out as the question is
 * put, and put back at the reply, and a power cut in between leaves it out.
 */
export function setTimeOutsInDoubt(store: Store, sittingId: string, isInDoubt: boolean): void {
  const rows = store.all<LoggedRow>(
    `SELECT id, student_id AS studentId
     FROM (SELECT * FROM answers WHERE sitting_id = ? ORDER BY sequence DESC LIMIT ?) WHERE outcome = 'blank'`,
    sittingId,
    TIME_OUTS_BEFORE_ASKING,
  )
  setStruck(store, rows, isInDoubt)
}

const UNTIMED = { 'national-paused': 'national-untimed', 'own-paused': 'own-untimed' } as const

type Row = Omit<CheckResult, 'kind' | 'wasPaused'> & { kind: SatKind | 'imported' }

/**
 * Oldest first. A score is plain counting of that check's answers, whether or not they count toward a state. An imported
 * check is the child's `check` rows of one day.
 */
export function checksOf(store: Store, studentId: string): CheckResult[] {
  return store
    .all<Row>(
      `SELECT occasion AS id, coalesce(sittings.day, answers.day) AS day,
              coalesce(sittings.time_ms, min(answers.time_ms)) AS timeMs, coalesce(check_kind, 'imported') AS kind,
              coalesce(question_count, count(*)) AS questionCount,
              count(*) AS asked, sum(outcome = 'right') AS "right", sum(outcome = 'blank') AS notAnswered
       FROM (SELECT *, ${OCCASION} AS occasion FROM kept_answers WHERE student_id = ? AND activity = 'check') AS answers
       LEFT JOIN sittings ON sittings.id = sitting_id
       GROUP BY occasion ORDER BY min(answers.time_ms), min(sequence)`,
      studentId,
    )
    .map(({ kind, ...check }) =>
      kind === 'national-paused' || kind === 'own-paused'
        ? { ...check, kind: UNTIMED[kind], wasPaused: true }
        : { ...check, kind, wasPaused: false },
    )
}
