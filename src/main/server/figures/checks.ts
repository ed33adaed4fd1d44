import { classChecksOf, type CheckResult, type ClassChecks, type MarkedCheck } from '../../../core/check/class-checks'
import type { SatKind } from '../../../core/check/run'
import type { FactKey } from '../../../core/facts/fact'
import { isInDays, NO_FILTER, type AnswerFilter } from '../../../core/learning/filter'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
import { getClass } from '../school/classes'
import { studentsOf } from '../school/students'
import { OCCASION } from './history'

const UNTIMED = { 'national-paused': 'national-untimed', 'own-paused': 'own-untimed' } as const

type Row = Omit<CheckResult, 'kind' | 'wasPaused'> & { kind: SatKind | 'imported'; lostJson: string }

/**
 * Oldest first. A score is plain counting of that check's answers, whether or not they count toward a state. An imported
 * check is the child's `check` rows of one day. The national check has no division, so one that does is of a set.
 */
export function checksOf(store: Store, studentId: string): MarkedCheck[] {
  return store
    .all<Row>(
      `SELECT occasion AS id, min(answers.day) AS day, min(answers.time_ms) AS timeMs,
              coalesce(check_kind, iif(max(kind = 'divide'), 'own-timed', 'imported')) AS kind,
              coalesce(question_count, count(*)) AS questionCount,
              count(*) AS asked, sum(outcome = 'right') AS "right", sum(outcome = 'blank') AS notAnswered,
              json_group_array(json_array(fact, outcome)) FILTER (WHERE outcome != 'right') AS lostJson
       FROM (SELECT *, ${OCCASION} AS occasion FROM kept_answers WHERE student_id = ? AND lower(activity) = 'check') AS answers
       LEFT JOIN sittings ON sittings.id = sitting_id
       GROUP BY occasion ORDER BY min(answers.time_ms), min(sequence)`,
      studentId,
    )
    .map(({ kind, lostJson, ...check }) => {
      const lost = (JSON.parse(lostJson) as [FactKey, string][]).map(([fact, outcome]) => ({
        fact,
        isBlank: outcome === 'blank',
      }))
      return kind === 'national-paused' || kind === 'own-paused'
        ? { ...check, lost, kind: UNTIMED[kind], wasPaused: true }
        : { ...check, lost, kind, wasPaused: false }
    })
}

export function* classChecks(
  store: Store,
  classId: string,
  { from, to }: Pick<AnswerFilter, 'from' | 'to'> = NO_FILTER,
): Steps<ClassChecks> {
  getClass(store, classId)
  return classChecksOf(
    yield* stepThrough(studentsOf(store, classId), (student) => ({
      student,
      checks: checksOf(store, student.id).filter(({ day }) => isInDays(day, { ...NO_FILTER, from, to })),
    })),
  )
}
