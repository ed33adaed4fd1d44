import type { AnswersFound, AnswersQuery } from '../../../api/desk'
import type { HistoryEntry } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { isMiss, type AnswerKind, type Outcome } from '../../../core/learning/answer'
import { isAfterHelp, isFromMemory, withStandings, type Standing } from '../../../core/learning/counting'
import { scoreOf, type Summable } from '../../../core/learning/fact-summary'
import { isInTable, NO_FILTER, passes, type AnswerFilter } from '../../../core/learning/filter'
import { numberGivenIn, reasonFor } from '../../../core/learning/habits'
import { answersTo, LOG_ORDER } from '../log/answers'
import type { Store } from '../database/store'

const MOST_LISTED = 500

export const LISTED_IN_CLASS = `SELECT student_id FROM enrolments WHERE class_id = :classId AND status = 'listed'`

/** Which game or sitting an answer was part of, in SQL and in code. */
export const OCCASION = `coalesce(game_id, sitting_id, day || ' ' || activity)`
const occasionOf = ({ gameId, sittingId, day, activity }: HistoryEntry) => gameId ?? sittingId ?? `${day} ${activity}`

/** A blank in a check, unless that check had no time limit. An imported check has no sitting here, and counts as timed. */
const IS_TIME_OUT = `(outcome = 'blank' AND lower(activity) = 'check' AND kind IN ('recall', 'reverse') AND NOT EXISTS (
  SELECT 1 FROM sittings WHERE sittings.id = sitting_id AND check_kind LIKE '%untimed'))`

/** Oldest first. Whether an answer counts is settled before the filter, so it is the same on every page. */
export function factHistory(store: Store, studentId: string, fact: FactKey, filter = NO_FILTER): HistoryEntry[] {
  const sql = `SELECT id FROM kept_answers WHERE student_id = ? AND fact = ? AND ${IS_TIME_OUT}`
  const timeOutIds = new Set(store.all<{ id: string }>(sql, studentId, fact).map(({ id }) => id))
  const answers = answersTo(store, studentId, fact).map((one) => ({ ...one, isTimeOut: timeOutIds.has(one.id) }))
  return withStandings(answers).filter((answer) => passes(answer, filter))
}

type Packed = [
  string,
  string,
  AnswerKind,
  Outcome,
  string | null,
  number,
  number,
  number | null,
  string | null,
  ...Times,
]
type Times = [firstKeyMs: number | null, totalMs: number | null, isTimeOut: number]
export type Judged = Summable & { activity: string; standing: Standing }

/** What the figures need of some answers, oldest first. As JSON, which is several times quicker than row by row. */
const PACKED = `json_group_array(json_array(day, activity, kind, outcome, game_id, assisted, in_set, shown, given,
                                            first_key_ms, total_ms, ${IS_TIME_OUT}) ORDER BY ${LOG_ORDER}) AS packed`

const judged = (packed: string): Judged[] => withStandings((JSON.parse(packed) as Packed[]).map(unpack))

export function historyOf(store: Store, studentId: string, fact: FactKey): Judged[] {
  const sql = `SELECT ${PACKED} FROM kept_answers WHERE student_id = ? AND fact = ?`
  return judged(store.get<{ packed: string }>(sql, studentId, fact)?.packed ?? '[]')
}

export function historiesOf(store: Store, studentId: string, filter: AnswerFilter): Map<FactKey, Judged[]> {
  const rows = store.all<{ fact: FactKey; packed: string }>(
    `SELECT fact, ${PACKED} FROM kept_answers WHERE student_id = ? AND day <= coalesce(?, day) GROUP BY fact`,
    studentId,
    filter.to,
  )
  const histories = new Map<FactKey, Judged[]>()
  for (const { fact, packed } of rows.filter((row) => isInTable(row.fact, filter.table))) {
    const answers = judged(packed).filter((one) => passes(one, filter))
    if (answers.length > 0) histories.set(fact, answers)
  }
  return histories
}

function unpack([day, activity, kind, outcome, gameId, assisted, inSet, shown, given, ...times]: Packed) {
  const [firstKeyMs, totalMs, isTimeOut] = times
  return {
    day,
    activity,
    kind,
    outcome,
    gameId,
    assisted: !!assisted,
    inSet: !!inSet,
    shown,
    given,
    firstKeyMs,
    totalMs,
    isTimeOut: !!isTimeOut,
  }
}

const ONLY: Record<NonNullable<AnswersQuery['only']>, (answer: HistoryEntry) => boolean> = {
  counted: ({ standing }) => standing === 'counted',
  'from-memory': isFromMemory,
  'after-help': isAfterHelp,
  recognition: ({ standing }) => standing === 'recognition',
  'not-answered': ({ standing }) => standing === 'not-answered',
  'timed-out': ({ isTimeOut }) => isTimeOut,
}

export function answersBehind(store: Store, query: AnswersQuery): AnswersFound {
  const { studentIds, facts, filter = NO_FILTER, occasionId, only, reason, given } = query
  const wantsMisses = reason !== undefined || given !== undefined
  const isWanted = (answer: HistoryEntry) =>
    wantsMisses
      ? answer.standing === 'counted' &&
        isMiss(answer.outcome) &&
        (reason === undefined || reasonFor(answer) === reason) &&
        (given === undefined || numberGivenIn(answer) === given)
      : only === undefined || ONLY[only](answer)

  const found = studentIds.flatMap((studentId) =>
    store
      .all<{ fact: FactKey }>('SELECT fact FROM fact_summaries WHERE student_id = ?', studentId)
      .filter(({ fact }) => (facts?.includes(fact) ?? true) && isInTable(fact, filter.table))
      .flatMap(({ fact }) => factHistory(store, studentId, fact, filter).filter(isWanted))
      .filter((answer) => occasionId === undefined || occasionOf(answer) === occasionId),
  )
  return {
    answers: found.sort((one, other) => one.timeMs - other.timeMs).slice(-MOST_LISTED),
    total: found.length,
    right: found.filter(({ outcome }) => outcome === 'right').length,
    notAnswered: found.filter(({ outcome }) => outcome === 'blank').length,
    accuracy: scoreOf(found.filter(isFromMemory)),
    afterHelp: scoreOf(found.filter(isAfterHelp)),
  }
}

/** The labels that the class's answers carry. */
export function activitiesIn(store: Store, classId: string): string[] {
  return store
    .all<{ activity: string }>(
      `SELECT DISTINCT value AS activity FROM fact_summaries, json_each(summary_json, '$.activities')
       WHERE student_id IN (${LISTED_IN_CLASS}) ORDER BY value`,
      { classId },
    )
    .map(({ activity }) => activity)
}
