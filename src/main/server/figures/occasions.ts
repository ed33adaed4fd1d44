import type { Occasion, OccasionSummary } from '../../../api/desk'
import { NO_FILTER, type AnswerFilter } from '../../../core/learning/filter'
import { missSummaryOf } from '../../../core/learning/miss-summary'
import { sumOf } from '../../../core/lists'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
import { DAY_MS } from '../local-day'
import { answerFromRow, LOG_ORDER, type AnswerRow } from '../log/answers'
import { LISTED_IN_CLASS, OCCASION } from './history'
import { lastPlaceOf, spreadOf } from './summaries'

/** One child's answers or claims in an occasion. Its day and activity are those of the earliest. */
type Part = Omit<Occasion, 'studentIds'> & { studentId: string }
type Values = AnswerFilter & { studentId: string } & Record<string, string | number | null>

const IN_DAYS = 'day >= coalesce(:from, day) AND day <= coalesce(:to, day)'
const PASSES = `${IN_DAYS} AND activity = coalesce(:activity, activity) AND (:table IS NULL OR :table IN (a, b))`

/** By the indexes of games and of sittings. */
const IN_GAME_OR_SITTING = '(game_id = :id OR (sitting_id = :id AND +game_id IS NULL))'

/** How far back the list looks, until it has found enough. */
const REACHES_MS = [2, 16, 128, Infinity].map((days) => days * DAY_MS)

function answerParts(store: Store, condition: string, values: Values): Part[] {
  return store.all(
    `SELECT ${OCCASION} AS id, activity, min(time_ms) AS timeMs, day, student_id AS studentId, count(*) AS answerCount,
            sum(outcome IN ('wrong', 'dont-know')) AS missCount, sum(outcome = 'blank') AS blankCount, 0 AS claimCount
     FROM kept_answers WHERE ${condition} AND ${PASSES} GROUP BY 1`,
    values,
  )
}

/** A game of Target Dice may have claims and no answer. */
function claimParts(store: Store, values: Values & { id: string | null }): Part[] {
  if (values.table !== null || (values.activity ?? 'dice') !== 'dice') return []
  return store.all(
    `SELECT game_id AS id, 'dice' AS activity, min(time_ms) AS timeMs, day, student_id AS studentId, 0 AS answerCount,
            0 AS missCount, 0 AS blankCount, count(*) AS claimCount
     FROM kept_claims WHERE student_id = :studentId AND game_id = coalesce(:id, game_id) AND ${IN_DAYS} GROUP BY 1`,
    values,
  )
}

/** The latest first. */
function occasionsFrom(parts: Part[]): Occasion[] {
  return [...Map.groupBy(parts, ({ id }) => id).values()]
    .map((own) => {
      const { id, activity, timeMs, day } = own.reduce((first, part) => (part.timeMs < first.timeMs ? part : first))
      return {
        id,
        activity,
        timeMs,
        day,
        studentIds: [...new Set(own.map(({ studentId }) => studentId))],
        answerCount: sumOf(own, ({ answerCount }) => answerCount),
        missCount: sumOf(own, ({ missCount }) => missCount),
        blankCount: sumOf(own, ({ blankCount }) => blankCount),
        claimCount: sumOf(own, ({ claimCount }) => claimCount),
      }
    })
    .sort((one, other) => other.timeMs - one.timeMs || (one.id < other.id ? -1 : 1))
}

function listedIn(store: Store, classId: string): string[] {
  return store.all<{ student_id: string }>(`${LISTED_IN_CLASS} ORDER BY 1`, { classId }).map((row) => row.student_id)
}

/** The class's games and sittings, the latest first. It reads only as far back in the log as it must. */
export function* occasionsIn(store: Store, classId: string, filter: AnswerFilter, most: number): Steps<Occasion[]> {
  const children = yield* stepThrough(listedIn(store, classId), (studentId) => ({
    studentId,
    spreadMs: spreadOf(store, studentId),
    lastMs: lastPlaceOf(store, studentId),
    claims: claimParts(store, { ...filter, studentId, id: null }),
  }))
  const spreadMs = Math.max(0, ...children.map((child) => child.spreadMs))
  const lastMs = Math.max(0, ...children.map((child) => child.lastMs))
  const endMs = filter.to === null ? lastMs : Math.min(lastMs, Date.parse(filter.to) + DAY_MS)

  let found: Occasion[] = []
  for (const reachMs of REACHES_MS) {
    const sinceMs = endMs - reachMs
    // This takes in every answer that shares a day with one since then.
    const readFromMs = sinceMs - 2 * spreadMs
    const parts = yield* stepThrough(children, ({ studentId }) =>
      answerParts(store, 'student_id = :studentId AND clock_ms >= :readFromMs', { ...filter, studentId, readFromMs }),
    )
    const beganEarlier = (id: string) =>
      store.get(
        `SELECT 1 FROM kept_answers WHERE ${IN_GAME_OR_SITTING} AND clock_ms < :readFromMs AND ${PASSES}
         AND +student_id IN (${LISTED_IN_CLASS})`,
        { ...filter, id, readFromMs, classId },
      ) !== undefined

    found = []
    for (const occasion of occasionsFrom([...parts.flat(), ...children.flatMap(({ claims }) => claims)])) {
      if (found.length === most || occasion.timeMs < sinceMs) break
      if (!beganEarlier(occasion.id)) found.push(occasion)
      yield
    }
    if (found.length === most) break
  }
  return found
}

export function* summaryOfOccasion(store: Store, classId: string, id: string): Steps<OccasionSummary> {
  // Answers that are part of no game or sitting are named by their day and activity.
  const condition = /^\d{4}-\d\d-\d\d /.test(id)
    ? `student_id = :studentId AND ${OCCASION} = :id`
    : `+student_id = :studentId AND ${IN_GAME_OR_SITTING}`
  const children = yield* stepThrough(listedIn(store, classId), (studentId) => {
    const values = { ...NO_FILTER, studentId, id }
    const rows = store.all<AnswerRow>(`SELECT * FROM kept_answers WHERE ${condition} ORDER BY ${LOG_ORDER}`, values)
    return {
      answers: rows.map(answerFromRow),
      parts: [...(rows.length > 0 ? answerParts(store, condition, values) : []), ...claimParts(store, values)],
    }
  })
  return {
    occasion: occasionsFrom(children.flatMap(({ parts }) => parts))[0] ?? null,
    summary: missSummaryOf(children.flatMap(({ answers }) => answers)),
    claims: store.all(
      `SELECT student_id AS studentId, sum(outcome = 'right') AS "right", sum(outcome IN ('right', 'wrong')) AS outOf
       FROM kept_claims WHERE game_id = :id AND student_id IN (${LISTED_IN_CLASS}) GROUP BY student_id`,
      { classId, id },
    ),
  }
}
