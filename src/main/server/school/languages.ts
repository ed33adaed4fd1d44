import type { Input } from '../../../api/routes'
import type { Language, Languages, Purpose } from '../../../core/languages'
import { nextOrder } from '../database/clock'
import type { Store } from '../database/store'
import { readSettings } from './settings'
import { getStudent } from './students'

export function readLanguages(store: Store): Omit<Languages, 'pc'> {
  const students: Languages['students'] = {}
  const rows = store.all<{ student_id: string; purpose: Purpose; language: Language }>(
    'SELECT * FROM student_languages WHERE language NOT NULL ORDER BY purpose',
  )
  for (const { student_id, purpose, language } of rows) (students[student_id] ??= {})[purpose] = language
  return { desk: readSettings(store, '').language ?? null, students }
}

/** A screen in the room learns only what its own children read there. */
export function languagesForScreen(store: Store, studentIds: readonly string[]): Omit<Languages, 'pc'> {
  const { desk, students } = readLanguages(store)
  return { desk, students: Object.fromEntries(studentIds.map((id) => [id, { screen: students[id]?.screen }])) }
}

export function setLanguages(store: Store, { studentIds, purpose, language }: Input<'languages.setForChildren'>): void {
  store.transaction(() => {
    for (const studentId of studentIds) {
      const { id } = getStudent(store, studentId)
      store.run('REPLACE INTO student_languages VALUES (?, ?, ?, ?)', id, purpose, language, nextOrder(store))
    }
  })
}
