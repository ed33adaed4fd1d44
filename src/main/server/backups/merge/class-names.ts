import { matchKey } from '../../../../core/roster/names'
import type { Store } from '../../database/store'

interface NamedClass {
  id: string
  name: string
}

const namesBy = (store: Store, sql: string) => new Map(store.all<NamedClass>(sql).map(({ id, name }) => [id, name]))

/** Each class's name as it was typed. */
export function plainNamesOf(store: Store): Map<string, string> {
  return namesBy(
    store,
    `SELECT id, coalesce(plain.name, classes.name) AS name FROM classes
     LEFT JOIN local_plain_names AS plain ON class_id = id`,
  )
}

/** Merges compare the names that were typed. Gives the names that were shown until now. */
export function unnumberClasses(store: Store): Map<string, string> {
  const shown = namesBy(store, 'SELECT id, name FROM classes')
  store.run('UPDATE classes SET name = plain.name FROM local_plain_names AS plain WHERE class_id = id')
  store.run('DELETE FROM local_plain_names')
  return shown
}

/**
 * No two classes may share a name, so a second "Otters" is shown as "Otters (2)". The number belongs to this PC: the
 * class that had the name here keeps it, unless it is the sample class.
 */
export function numberClasses(store: Store, shownBefore: Map<string, string>, survivors: Map<string, string>): void {
  const shownNamesOf = (id: string) =>
    [...shownBefore].flatMap(([one, name]) => ((survivors.get(one) ?? one) === id ? [matchKey(name)] : []))
  const classes = store
    .all<NamedClass & { is_sample: number }>(
      'SELECT id, name, is_sample FROM classes ORDER BY is_archived, created_ms, id',
    )
    .map((row) => ({ ...row, shown: shownNamesOf(row.id) }))
  const claimOf = ({ name, shown, is_sample }: (typeof classes)[number]) =>
    is_sample ? -1 : Number(shown.length > 0) + Number(shown.includes(matchKey(name)))
  classes.sort((one, other) => claimOf(other) - claimOf(one))

  const taken = new Set(classes.map(({ name }) => matchKey(name)))
  for (const namesakes of Map.groupBy(classes, ({ name }) => matchKey(name)).values()) {
    for (const { id, name, shown } of namesakes.slice(1)) {
      const free = Array.from({ length: classes.length + 1 }, (_, index) => `${name} (${index + 2})`).filter(
        (one) => !taken.has(matchKey(one)),
      )
      const isAnothers = (one: string) => namesakes.some((other) => other.shown.includes(matchKey(one)))
      const numbered = free.find((one) => shown.includes(matchKey(one))) ?? free.find((one) => !isAnothers(one)) ?? name
      taken.add(matchKey(numbered))
      store.run('INSERT INTO local_plain_names VALUES (?, ?)', id, name)
      store.run('UPDATE classes SET name = ? WHERE id = ?', numbered, id)
    }
  }
}
