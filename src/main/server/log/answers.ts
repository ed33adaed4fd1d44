import { divisionOf, multiplicationOf, type FactKey } from '../../../core/facts/fact'
import type { Answer, AnswerKind, Outcome } from '../../../core/learning/answer'
import type { Store } from '../database/store'

/** The order in which answers were given, in the views of the logs. A row's place is its time, unless that is in doubt. */
export const LOG_ORDER = 'place_ms, order_ms, time_ms, pc_id, sequence, id'

/** The same, but that a future date which follows no other stays at its time. The figures read such a row first. */
export const FILE_ORDER = `iif(place_ms = 0, time_ms, place_ms), ${LOG_ORDER}`

export interface LoggedAnswer extends Answer {
  /** The PC that recorded it, or the import that brought it without one. */
  pcId: string
  sequence: number
}

export interface AnswerRow {
  id: string
  pc_id: string
  sequence: number
  student_id: string
  time_ms: number
  day: string
  game_id: string | null
  sitting_id: string | null
  activity: string
  kind: AnswerKind
  a: number
  b: number
  shown: number | null
  given: string | null
  outcome: Outcome
  assisted: number
  in_set: number
  first_key_ms: number | null
  total_ms: number | null
}

export function answerFromRow(row: AnswerRow): LoggedAnswer {
  return {
    id: row.id,
    pcId: row.pc_id,
    sequence: row.sequence,
    studentId: row.student_id,
    timeMs: row.time_ms,
    day: row.day,
    gameId: row.game_id,
    sittingId: row.sitting_id,
    activity: row.activity,
    kind: row.kind,
    fact: row.kind === 'divide' ? divisionOf(row) : multiplicationOf(row),
    shown: row.shown,
    given: row.given,
    outcome: row.outcome,
    assisted: row.assisted === 1,
    inSet: row.in_set === 1,
    firstKeyMs: row.first_key_ms,
    totalMs: row.total_ms,
  }
}

/** What only the PC that records an answer knows of it. */
export interface Provenance {
  orderMs?: number
  spellId?: string | undefined
  workId?: string | undefined
}

const NO_SPELL = ''

/** The caller refreshes the fact's summary in the same transaction. */
export function appendAnswer(store: Store, answer: LoggedAnswer, provenance: Provenance = {}): void {
  // By position, which binds several times faster than by name.
  store.run(
    `INSERT INTO answers (id, pc_id, sequence, student_id, time_ms, day, game_id, sitting_id, activity, kind, a, b,
                          shown, given, outcome, assisted, in_set, first_key_ms, total_ms, order_ms, spell_id, work_id)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    answer.id,
    answer.pcId,
    answer.sequence,
    answer.studentId,
    answer.timeMs,
    answer.day,
    answer.gameId,
    answer.sittingId,
    answer.activity,
    answer.kind,
    answer.fact.a,
    answer.fact.b,
    answer.shown,
    answer.given,
    answer.outcome,
    Number(answer.assisted),
    Number(answer.inSet),
    answer.firstKeyMs,
    answer.totalMs,
    provenance.orderMs ?? null,
    provenance.spellId ?? NO_SPELL,
    provenance.workId ?? null,
  )
}

/** As it was written, whatever has been corrected since. */
export function findAnswer(store: Store, id: string): LoggedAnswer | undefined {
  const row = store.get<AnswerRow>('SELECT * FROM answers WHERE id = ?', id)
  return row && answerFromRow(row)
}

/** Oldest first. */
export function answersTo(store: Store, studentId: string, fact: FactKey): LoggedAnswer[] {
  return store
    .all<AnswerRow>(
      `SELECT * FROM kept_answers WHERE student_id = ? AND fact = ? ORDER BY ${LOG_ORDER}`,
      studentId,
      fact,
    )
    .map(answerFromRow)
}
