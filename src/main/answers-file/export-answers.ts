import { stringify } from 'csv-stringify/sync'
import { spell } from '../../core/facts/fact'
import type { Student } from '../../core/roster/student'
import { answerFromRow, LOG_ORDER, type AnswerRow, type LoggedAnswer } from '../storage/answers'
import { listClasses, type ClassDetails } from '../storage/classes'
import { classIdsOf } from '../storage/roster'
import type { Store } from '../storage/store'
import { everyoneIn } from '../storage/students'
import { COLUMNS, DONT_KNOW, guardFormula, type Column } from './columns'

const ROWS_AT_A_TIME = 1000

/** The answers of one class or of all, in order, as pieces of CSV text. */
export function* exportAnswers(store: Store, only?: ClassDetails): Generator<string> {
  const children = new Map(
    (only ? [only] : listClasses(store)).flatMap(({ id, name }) =>
      everyoneIn(store, id)
        .filter((student) => only || classIdsOf(store, student.id)[0] === id)
        .map((student) => [student.id, { student, className: name }] as const),
    ),
  )
  const rows = store.each<AnswerRow>(
    `SELECT * FROM kept_answers WHERE student_id IN (SELECT value FROM json_each(?)) ORDER BY ${LOG_ORDER}`,
    JSON.stringify([...children.keys()]),
  )

  let records: (string | number | null)[][] = [COLUMNS]
  for (const row of rows) {
    const child = children.get(row.student_id)
    if (!child) continue
    const cells = cellsOf(answerFromRow(row), child.student, child.className)
    records.push(COLUMNS.map((column) => cells[column]))
    if (records.length >= ROWS_AT_A_TIME) {
      yield stringify(records)
      records = []
    }
  }
  yield stringify(records)
}

function cellsOf(answer: LoggedAnswer, student: Student, className: string): Record<Column, string | number | null> {
  return {
    class: guardFormula(className),
    given: guardFormula(student.given),
    family: guardFormula(student.family),
    time: new Date(answer.timeMs).toISOString(),
    activity: guardFormula(answer.activity),
    kind: answer.kind,
    fact: spell(answer.fact),
    shown: answer.shown,
    answer: guardFormula(answer.given ?? (answer.outcome === 'dont-know' ? DONT_KNOW : '')),
    correct: Number(answer.outcome === 'right'),
    first_key_ms: answer.firstKeyMs,
    total_ms: answer.totalMs,
    id: answer.id,
    student_id: student.id,
    assisted: Number(answer.assisted),
    outcome: answer.outcome,
    day: answer.day,
    game_id: answer.gameId,
    sitting_id: answer.sittingId,
    in_set: Number(answer.inSet),
    pc: answer.pcId,
    sequence: answer.sequence,
    avatar: student.avatar,
  }
}
