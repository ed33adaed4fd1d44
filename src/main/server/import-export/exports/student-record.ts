import { tablesAbout } from '../../database/schema'
import { summariesOf } from '../../figures/summaries'
import type { Store } from '../../database/store'
import { getStudent } from '../../school/students'

/** A child has several records once those of two PCs have been joined. */
const RECORDS = '(SELECT record_id FROM record_owners WHERE owner_id = ?)'

type Row = Record<string, unknown>

/** Opens out the columns that hold JSON, and writes times so that a person can read them. */
function readable(row: Row): Row {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => {
      if (column.endsWith('_json'))
        return [column.replace('_json', ''), typeof value === 'string' ? JSON.parse(value) : null]
      const isTime = /^(?:time|edited|played)_ms$/.test(column) && typeof value === 'number'
      return isTime ? [column.replace('_ms', ''), new Date(value).toISOString()] : [column, value]
    }),
  )
}

/** Everything that is held about one child, and nothing about any other. A new table is included by its `student_id`. */
export function studentRecord(store: Store, studentId: string): Record<string, Row[]> {
  const { id } = getStudent(store, studentId)
  // This rebuilds any that are stale, before their table is read.
  summariesOf(store, id)
  const rows = (sql: string) => store.all<Row>(sql, id).map(readable)
  return {
    students: rows(`SELECT * FROM students WHERE id IN ${RECORDS}`),
    classes: rows(
      `SELECT DISTINCT id, name FROM classes JOIN enrolments ON class_id = id WHERE student_id IN ${RECORDS}`,
    ),
    games: rows(
      `SELECT DISTINCT id, class_id, activity, is_over, played_ms FROM games JOIN ${RECORDS} ON instr(players_json, record_id)`,
    ),
    ...Object.fromEntries(
      tablesAbout(store.db, 'student_id').map((table) => [
        table,
        rows(`SELECT * FROM ${table} WHERE student_id IN ${RECORDS}`),
      ]),
    ),
  }
}
