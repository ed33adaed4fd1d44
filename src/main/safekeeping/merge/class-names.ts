import { matchKey } from '../../../core/roster/names'
import { withoutEditing } from '../../storage/file/edit-order'
import type { Store } from '../../storage/store'

interface NamedClass {
  id: string
  name: string
  edited_ms: number
}

const STILL_NUMBERED = 'class_id = classes.id AND class_edited_ms = classes.edited_ms'

/** Each class's name as it was typed. */
export function plainNamesOf(store: Store): Map<string, string> {
  const rows = store.all<NamedClass>(
    `SELECT id, coalesce(plain.name, classes.name) AS name FROM classes
     LEFT JOIN local_plain_names AS plain ON ${STILL_NUMBERED}`,
  )
  return new Map(rows.map(({ id, name }) => [id, name]))
}

/** Merges compare the names that were typed, so that the numbers come out the same in any order. */
export function unnumberClasses(store: Store): void {
  withoutEditing(store.db, () => {
    store.run(`UPDATE classes SET name = plain.name FROM local_plain_names AS plain WHERE ${STILL_NUMBERED}`)
    store.run('DELETE FROM local_plain_names')
  })
}

/** No two classes may share a name, so a second "Otters" becomes "Otters (2)". A class in use keeps the plain one. */
export function numberClasses(store: Store): void {
  const classes = store.all<NamedClass>('SELECT id, name, edited_ms FROM classes ORDER BY is_sample, is_archived, id')
  const taken = new Set(classes.map(({ name }) => matchKey(name)))
  for (const namesakes of Map.groupBy(classes, ({ name }) => matchKey(name)).values()) {
    for (const { id, name, edited_ms } of namesakes.slice(1)) {
      let number = 2
      while (taken.has(matchKey(`${name} (${number})`))) number += 1
      const numbered = `${name} (${number})`
      taken.add(matchKey(numbered))
      store.run('INSERT INTO local_plain_names VALUES (?, ?, ?)', id, name, edited_ms)
      withoutEditing(store.db, () => store.run('UPDATE classes SET name = ? WHERE id = ?', numbered, id))
    }
  }
}
