import { multiplicationOf, spell } from '../../../../core/facts/fact'
import type { Student } from '../../../../core/roster/student'
import { answerFromRow, FILE_ORDER, type AnswerRow, type LoggedAnswer } from '../../log/answers'
import { listClasses, type ClassDetails } from '../../school/classes'
import { classIdsOf } from '../../school/roster'
import type { Store } from '../../database/store'
import { everyoneIn } from '../../school/students'
import { BYTE_ORDER_MARK, csvOf, guardText, type Cell, type Delimiter } from '../spreadsheets/spreadsheet'
import { COLUMNS, DONT_KNOW, type Column } from './columns'

const ROWS_AT_A_TIME = 1000

type Children = Map<string, { student: Student; className: string }>

export interface ExportOptions {
  studentId?: string
  delimiter?: Delimiter
  report?: (share: number) => void
}

/** The answers of one class or of all the real ones, in order, as pieces of CSV text. */
export function* exportAnswers(
  store: Store,
  only?: ClassDetails,
  { studentId, delimiter = ',', report }: ExportOptions = {},
): Generator<string> {
  const classes = only ? [only] : listClasses(store).filter(({ isSample }) => !isSample)
  const children = new Map(
    classes.flatMap(({ id, name }) =>
      everyoneIn(store, id)
        .filter(
          (student) => (studentId ?? student.id) === student.id && (only || classIdsOf(store, student.id)[0] === id),
        )
        .map((student) => [student.id, { student, className: name }] as const),
    ),
  )
  store.db.exec('CREATE TEMP TABLE exported AS SELECT * FROM kept_answers WHERE FALSE')
  try {
    copyAnswersOf(store, [...children.keys()], report)
    yield* textsOf(store, children, delimiter, report)
  } finally {
    store.db.exec('DROP TABLE temp.exported')
  }
}

/**
 * A read of the data blocks every write, and whoever takes the text may be slow. So it comes from a private copy, which
 * is made a child at a time. An answer that changed hands meanwhile would be in it twice, or not at all.
 */
function copyAnswersOf(store: Store, studentIds: string[], report: ExportOptions['report']): void {
  const copy = store.db.prepare('INSERT INTO temp.exported SELECT * FROM kept_answers WHERE student_id = ?')
  const handovers = store.db
    .prepare(`SELECT json_array((SELECT count(*) FROM strikes), group_concat(owner_id)) FROM record_owners`)
    .pluck()
  let before: unknown
  do {
    before = handovers.get()
    store.db.exec('DELETE FROM temp.exported')
    for (const studentId of studentIds) {
      copy.run(studentId)
      report?.(0)
    }
  } while (handovers.get() !== before)
}

function* textsOf(store: Store, children: Children, delimiter: Delimiter, report: ExportOptions['report']) {
  const total = store.get<{ total: number }>('SELECT count(*) AS total FROM temp.exported')?.total || 1

  // Excel needs the mark to read accents. Without any, it would only be in the way of other programs.
  const texts = store
    .all<{ text: string }>('SELECT DISTINCT activity AS text FROM temp.exported')
    .map(({ text }) => text)
  for (const { student, className } of children.values()) texts.push(student.given, student.family, className)
  if (/\P{ASCII}/u.test(texts.join())) yield BYTE_ORDER_MARK

  let records: Cell[][] = [COLUMNS]
  let done = 0
  for (const row of store.each<AnswerRow>(`SELECT * FROM temp.exported ORDER BY ${FILE_ORDER}`)) {
    const child = children.get(row.student_id)
    if (!child) continue
    const cells = cellsOf(answerFromRow(row), child.student, child.className)
    records.push(COLUMNS.map((column) => cells[column]))
    if (records.length >= ROWS_AT_A_TIME) {
      report?.(Math.min(1, (done += records.length) / total))
      yield csvOf(records, delimiter)
      records = []
    }
  }
  yield csvOf(records, delimiter)
}

function cellsOf(answer: LoggedAnswer, student: Student, className: string): Record<Column, Cell> {
  return {
    class: guardText(className),
    given: guardText(student.given),
    family: guardText(student.family),
    time: new Date(answer.timeMs).toISOString(),
    activity: guardText(answer.activity),
    kind: answer.kind,
    fact: spell(multiplicationOf(answer.fact)),
    shown: answer.shown,
    answer: guardText(answer.given ?? (answer.outcome === 'dont-know' ? DONT_KNOW : '')),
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
