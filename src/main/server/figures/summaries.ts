import { keyOf, type FactKey, type Operation } from '../../../core/facts/fact'
import { summariseJudged, type FactSummary } from '../../../core/learning/fact-summary'
import { nextSummary } from '../../../core/learning/next-summary'
import { parseTrail, trailOf, trailText, type TrailAnswer } from '../../../core/learning/trail'
import type { Store } from '../database/store'
import type { LoggedAnswer } from '../log/answers'
import { historiesWhere, type History } from './history'

/** A row of `fact_summaries`. */
interface Stored extends Pick<History, 'lastPlaceMs' | 'spreadMs'> {
  summary: FactSummary
  trail: TrailAnswer[]
}

type NewAnswer = Pick<LoggedAnswer, 'id' | 'studentId' | 'fact' | 'gameId'>

/** Call this inside the transaction that has just logged the answer. */
export function addToSummary(store: Store, answer: NewAnswer): void {
  const { studentId } = answer
  const next = withAnswer(store, answer)
  if (next) return save(store, studentId, next)
  rebuildSummary(store, studentId, keyOf(answer.fact))
}

/** For a fact that has gained answers. */
export function rebuildSummary(store: Store, studentId: string, fact: FactKey): void {
  for (const history of historiesWhere(store, 'student_id = ? AND fact = ?', studentId, fact))
    save(store, studentId, storedOf(history))
}

/** Null where the fact's whole history must be read, as for a sheet that is marked after later answers were given. */
function withAnswer(store: Store, { id, studentId, gameId, ...answer }: NewAnswer): Stored | null {
  const fact = keyOf(answer.fact)
  const before = store.get<Pick<Stored, 'lastPlaceMs' | 'spreadMs'> & { json: string; trail: string }>(
    `SELECT last_place_ms AS lastPlaceMs, spread_ms AS spreadMs, summary_json AS json, trail
     FROM fact_summaries WHERE student_id = ? AND fact = ? AND NOT is_stale`,
    studentId,
    fact,
  )
  // Only the same game's answers can make this one a repeat. The plus keeps SQLite to the index of games.
  const [own] =
    gameId === null
      ? historiesWhere(store, 'id = ? AND +student_id = ?', id, studentId)
      : historiesWhere(store, 'game_id = ? AND +student_id = ? AND +fact = ?', gameId, studentId, fact)
  const added = own?.answers.at(-1)
  if (!before || !own || !added || own.lastPlaceMs <= before.lastPlaceMs) return null

  const trail = [...parseTrail(before.trail), ...trailOf([added])]
  const summary = nextSummary(JSON.parse(before.json), added, trail)
  return summary && { summary, trail, lastPlaceMs: own.lastPlaceMs, spreadMs: Math.max(before.spreadMs, own.spreadMs) }
}

function storedOf({ fact, answers, lastPlaceMs, spreadMs }: History): Stored {
  return { summary: summariseJudged(fact, answers), trail: trailOf(answers), lastPlaceMs, spreadMs }
}

function save(store: Store, studentId: string, { summary, trail, lastPlaceMs, spreadMs }: Stored): void {
  store.run(
    `INSERT INTO fact_summaries (student_id, fact, last_place_ms, spread_ms, trail, summary_json) VALUES (?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET is_stale = 0, last_place_ms = excluded.last_place_ms, spread_ms = excluded.spread_ms,
                               trail = excluded.trail, summary_json = excluded.summary_json`,
    studentId,
    summary.fact,
    lastPlaceMs,
    spreadMs,
    trailText(trail),
    JSON.stringify(summary),
  )
}

/** Rebuilds all of a student's summaries from the log. */
export function rebuildSummaries(store: Store, studentId: string): void {
  store.run('DELETE FROM fact_summaries WHERE student_id = ?', studentId)
  for (const history of historiesWhere(store, 'student_id = ?', studentId)) save(store, studentId, storedOf(history))
}

const ROWS_OF = { multiply: `instr(fact, 'x')`, divide: `instr(fact, 'd')`, both: 'TRUE' }

/** Rebuilds the student's rows first if a migration has marked any as stale. */
function freshRows<Row>(
  store: Store,
  studentId: string,
  columns: string,
  operation: Operation | 'both' = 'both',
): Row[] {
  const read = () =>
    store.all<Row & { is_stale: number }>(
      `SELECT is_stale, ${columns} FROM fact_summaries WHERE student_id = ? AND ${ROWS_OF[operation]} ORDER BY fact`,
      studentId,
    )
  const rows = read()
  if (!rows.some(({ is_stale }) => is_stale)) return rows
  store.transaction(() => rebuildSummaries(store, studentId))
  return read()
}

export function summariesOf(
  store: Store,
  studentId: string,
  operation: Operation | 'both' = 'multiply',
): FactSummary[] {
  return freshRows<{ json: string }>(store, studentId, 'summary_json AS json', operation).map(({ json }) =>
    JSON.parse(json),
  )
}

export function trailsOf(
  store: Store,
  studentId: string,
  operation: Operation = 'multiply',
): [FactKey, TrailAnswer[]][] {
  const rows = freshRows<{ fact: FactKey; trail: string }>(store, studentId, 'fact, trail', operation)
  return rows.map(({ fact, trail }) => [fact, parseTrail(trail)])
}

export function lastDayIn(store: Store, studentId: string, operation: Operation): string | undefined {
  const rows = freshRows<{ day: string }>(store, studentId, `summary_json ->> 'lastDay' AS day`, operation)
  return rows
    .map(({ day }) => day)
    .sort()
    .at(-1)
}

/** No answer of the student's has a time further than this from the start of its day in UTC. */
export function spreadOf(store: Store, studentId: string): number {
  return Math.max(0, ...freshRows<{ spread_ms: number }>(store, studentId, 'spread_ms').map((row) => row.spread_ms))
}

/** The place in the log of the student's latest answer, or 0 if there is none. */
export function lastPlaceOf(store: Store, studentId: string): number {
  const rows = freshRows<{ last_place_ms: number }>(store, studentId, 'last_place_ms')
  return Math.max(0, ...rows.map((row) => row.last_place_ms))
}
