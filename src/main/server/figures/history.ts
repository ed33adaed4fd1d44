import type { AnswersFound, AnswersQuery } from '../../../api/desk'
import type { HistoryEntry } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { isMiss, type AnswerKind, type Outcome } from '../../../core/learning/answer'
import { isAfterHelp, isFromMemory, withStandings, type Standing } from '../../../core/learning/counting'
import { scoreOf, type Summable } from '../../../core/learning/fact-summary'
import { isAmongFacts, isInTable, NO_FILTER, passes, type AnswerFilter } from '../../../core/learning/filter'
import { numberGivenIn, reasonFor } from '../../../core/learning/habits'
import { answersTo, LOG_ORDER } from '../log/answers'
import type { Steps } from '../database/steps'
import type { Store } from '../database/store'

const MOST_LISTED = 500

export const LISTED_IN_CLASS = `SELECT student_id FROM enrolments WHERE class_id = :classId AND status = 'listed'`

/** Which game or sitting an answer was part of, in SQL and in code. */
export const OCCASION = `coalesce(game_id, sitting_id, day || ' ' || activity)`
const occasionOf = ({ gameId, sittingId, day, activity }: HistoryEntry) => gameId ?? sittingId ?? `${day} ${activity}`

/** A blank in a check, unless that check had no time limit. An imported check has no sitting here, and counts as timed. */
const IS_TIME_OUT = `(outcome = 'blank' AND lower(activity) = 'check' AND kind IN ('recall', 'reverse', 'divide') AND NOT EXISTS (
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
  number | null,
  ...Times,
]
type Times = [firstKeyMs: number | null, totalMs: number | null, isTimeOut: number]
export type Judged = Summable & { activity: string; standing: Standing }

/** Some of a child's answers to one fact, oldest first, and what a summary keeps of their times. */
export interface History {
  fact: FactKey
  answers: Judged[]
  lastPlaceMs: number
  spreadMs: number
}

/** In UTC. A wrong clock may have written a year that SQLite cannot read. */
const DAY_START_MS = 'coalesce(unixepoch(day), 0) * 1000'

/** The answers are packed as JSON, which is several times quicker than row by row. */
const HISTORY = `fact, max(place_ms) AS lastPlaceMs,
  max(max(abs(time_ms - ${DAY_START_MS}), abs(clock_ms - ${DAY_START_MS}))) AS spreadMs,
  json_group_array(json_array(day, activity, kind, outcome, game_id, assisted, in_set, shown, given,
                              iif(kind = 'divide', a, NULL), first_key_ms, total_ms, ${IS_TIME_OUT}) ORDER BY ${LOG_ORDER}) AS packed`

/** One for each fact among the answers that meet a condition in SQL. Their standings are those among these alone. */
export function historiesWhere(store: Store, condition: string, ...values: (string | number)[]): History[] {
  return store
    .all<Omit<History, 'answers'> & { packed: string }>(
      `SELECT ${HISTORY} FROM kept_answers WHERE ${condition} GROUP BY fact`,
      ...values,
    )
    .map(({ packed, ...history }) => ({
      ...history,
      answers: withStandings((JSON.parse(packed) as Packed[]).map(unpack)),
    }))
}

/** `spreadMs` is that of the child's summaries. It lets the index of times rule out most answers after the last day. */
export function historiesOf(
  store: Store,
  studentId: string,
  filter: AnswerFilter,
  spreadMs = Infinity,
): Map<FactKey, Judged[]> {
  const { to } = filter
  const all =
    to === null
      ? historiesWhere(store, 'student_id = ?', studentId)
      : historiesWhere(store, 'student_id = ? AND clock_ms <= ? AND day <= ?', studentId, Date.parse(to) + spreadMs, to)
  const histories = new Map<FactKey, Judged[]>()
  for (const { fact, answers } of all.filter((history) => isAmongFacts(history.fact, filter))) {
    const passing = answers.filter((one) => passes(one, filter))
    if (passing.length > 0) histories.set(fact, passing)
  }
  return histories
}

function unpack([day, activity, kind, outcome, gameId, assisted, inSet, shown, given, divisor, ...times]: Packed) {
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
    ...(divisor && { divisor }),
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

export function* answersBehind(store: Store, query: AnswersQuery): Steps<AnswersFound> {
  const { studentIds, facts, filter = NO_FILTER, occasionId, only, reason, given } = query
  const wantsMisses = reason !== undefined || given !== undefined
  const isWanted = (answer: HistoryEntry) =>
    wantsMisses
      ? answer.standing === 'counted' &&
        isMiss(answer.outcome) &&
        (reason === undefined || reasonFor(answer) === reason) &&
        (given === undefined || numberGivenIn(answer) === given)
      : only === undefined || ONLY[only](answer)

  const isOfFact = (fact: FactKey) =>
    facts || occasionId ? (facts?.includes(fact) ?? true) && isInTable(fact, filter.table) : isAmongFacts(fact, filter)

  const found: HistoryEntry[] = []
  for (const studentId of studentIds) {
    const asked = store
      .all<{ fact: FactKey }>('SELECT fact FROM fact_summaries WHERE student_id = ? ORDER BY fact', studentId)
      .filter(({ fact }) => isOfFact(fact))
    for (const { fact } of asked) {
      for (const answer of factHistory(store, studentId, fact, filter))
        if (isWanted(answer) && (occasionId === undefined || occasionOf(answer) === occasionId)) found.push(answer)
      yield
    }
  }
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

/** Whether any child of the class has ever been asked a division. */
export function hasDivided(store: Store, classId: string): boolean {
  const sql = `SELECT 1 FROM fact_summaries WHERE student_id IN (${LISTED_IN_CLASS}) AND instr(fact, 'd')`
  return store.get(sql, { classId }) !== undefined
}
