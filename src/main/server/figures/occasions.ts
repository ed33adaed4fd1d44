import type { Occasion, OccasionSummary } from '../../../api/desk'
import type { AnswerFilter } from '../../../core/learning/filter'
import { missSummaryOf } from '../../../core/learning/miss-summary'
import { answerFromRow, LOG_ORDER, type AnswerRow, type LoggedAnswer } from '../log/answers'
import { LISTED_IN_CLASS, OCCASION } from './history'
import type { Store } from '../database/store'

/** A game of Target Dice may have claims and no answer. */
const ROWS = `
  SELECT ${OCCASION} AS occasion, activity, time_ms, day, student_id, 1 AS is_answer,
         outcome IN ('wrong', 'dont-know') AS is_miss, outcome = 'blank' AS is_blank
  FROM kept_answers WHERE student_id IN (${LISTED_IN_CLASS}) AND (:table IS NULL OR :table IN (a, b))
  UNION ALL
  SELECT game_id, 'dice', time_ms, day, student_id, 0, 0, 0
  FROM kept_claims WHERE student_id IN (${LISTED_IN_CLASS}) AND :table IS NULL`

function occasionsWhere(store: Store, condition: string, values: Record<string, string | number | null>): Occasion[] {
  return store
    .all<Omit<Occasion, 'studentIds'> & { students: string }>(
      `SELECT occasion AS id, activity, min(time_ms) AS timeMs, day, json_group_array(DISTINCT student_id) AS students,
              sum(is_answer) AS answerCount, sum(is_miss) AS missCount, sum(is_blank) AS blankCount,
              sum(NOT is_answer) AS claimCount
       FROM (${ROWS}) WHERE ${condition} GROUP BY occasion ORDER BY timeMs DESC, occasion LIMIT :most`,
      values,
    )
    .map(({ students, ...occasion }) => ({ ...occasion, studentIds: JSON.parse(students) }))
}

/** The class's games and sittings, the latest first. */
export function occasionsIn(store: Store, classId: string, filter: AnswerFilter, most: number): Occasion[] {
  return occasionsWhere(
    store,
    'day >= coalesce(:from, day) AND day <= coalesce(:to, day) AND activity = coalesce(:activity, activity)',
    { classId, most, ...filter },
  )
}

export function summaryOfOccasion(store: Store, classId: string, occasionId: string): OccasionSummary {
  const [occasion = null] = occasionsWhere(store, 'occasion = :occasionId', {
    classId,
    occasionId,
    table: null,
    most: 1,
  })
  const studentIds = occasion?.studentIds ?? []
  return {
    occasion,
    summary: missSummaryOf(studentIds.flatMap((studentId) => answersOn(store, occasionId, studentId))),
    claims: store.all(
      `SELECT student_id AS studentId, sum(outcome = 'right') AS "right", sum(outcome IN ('right', 'wrong')) AS outOf
       FROM kept_claims WHERE game_id = :occasionId AND student_id IN (${LISTED_IN_CLASS}) GROUP BY student_id`,
      { classId, occasionId },
    ),
  }
}

/** One child's part in a game or a sitting, oldest first. */
export function answersOn(store: Store, occasionId: string, studentId: string): LoggedAnswer[] {
  return store
    .all<AnswerRow>(
      `SELECT * FROM kept_answers WHERE student_id = ? AND ${OCCASION} = ? ORDER BY ${LOG_ORDER}`,
      studentId,
      occasionId,
    )
    .map(answerFromRow)
}
