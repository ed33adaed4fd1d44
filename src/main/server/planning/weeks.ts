import type { FactKey } from '../../../core/facts/fact'
import { weekFactsIn, weekOf, weeksAfter, type Week } from '../../../core/learning/weeks'
import { nextOrder } from '../database/clock'
import type { Store } from '../database/store'
import { localDay } from '../local-day'
import { getClass } from '../school/classes'
import { getStudent, setOfStudent } from '../school/students'

export const thisMonday = (store: Store) => weekOf(localDay(store.now()))

/** Those that have tables, in order. */
export function weeksOf(store: Store, classId: string): Week[] {
  return store
    .all<{ monday: string; tables_json: string }>(
      `SELECT monday, tables_json FROM class_weeks WHERE class_id = ? AND tables_json <> '[]' ORDER BY monday`,
      classId,
    )
    .map(({ monday, tables_json }) => ({ monday, tables: JSON.parse(tables_json) }))
}

export function tablesOfWeek(store: Store, classId: string, isNextWeek = false): number[] {
  const row = store.get<{ tables_json: string }>(
    'SELECT tables_json FROM class_weeks WHERE class_id = ? AND monday = ?',
    classId,
    weeksAfter(thisMonday(store), Number(isNextWeek)),
  )
  return JSON.parse(row?.tables_json ?? '[]')
}

export function weekFactsOf(store: Store, classId: string, studentId: string): FactKey[] {
  const tables = tablesOfWeek(store, classId)
  if (tables.length === 0) return []
  return weekFactsIn(setOfStudent(getStudent(store, studentId), getClass(store, classId).deck), tables)
}

/** A week that stays as it was is no edit, so it gives way to a change made on another PC. */
export function setWeeks(store: Store, classId: string, weeks: readonly Week[]): void {
  store.transaction(() => {
    getClass(store, classId)
    for (const { monday, tables } of weeks) {
      store.run(
        `INSERT INTO class_weeks VALUES (:classId, :monday, :tables, :order)
         ON CONFLICT DO UPDATE SET tables_json = :tables, edited_ms = :order WHERE tables_json <> :tables`,
        {
          classId,
          monday,
          tables: JSON.stringify([...new Set(tables)].sort((a, b) => a - b)),
          order: nextOrder(store),
        },
      )
    }
  })
}
