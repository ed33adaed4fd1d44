import { tablesOf } from './schema'
import type { Store } from './store'

/** The names of the tables whose rows are about a student, or about a class. */
export function tablesAbout(store: Store, column: 'student_id' | 'class_id'): string[] {
  return tablesOf(store.db).flatMap(({ name, columns }) => (columns.includes(column) ? name : []))
}
