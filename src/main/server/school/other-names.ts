import { createHash } from 'node:crypto'
import type { Name } from '../../../core/roster/names'
import { plainKey } from '../../../core/roster/plain-name'
import type { Store } from '../database/store'

/** `former` is a name that the teacher edited away. `confirmed` is one in a list that she said is this child's. */
export type OtherName = 'former' | 'confirmed'

/** Enough to know a name when a list has it again, while a name that she took out stays out of the data. */
function fingerprintOf(name: Name): string {
  return createHash('sha256').update(plainKey(name)).digest('hex').slice(0, 32)
}

export function rememberName(store: Store, studentId: string, name: Name, kind: OtherName): void {
  store.run('INSERT OR IGNORE INTO other_names VALUES (?, ?, ?)', studentId, kind, fingerprintOf(name))
}

/** Gives the ids of the children who go, or went, by a name. */
export function otherNameFinder(store: Store, kind: OtherName): (name: Name) => string[] {
  const rows = store.all<{ student_id: string; fingerprint: string }>('SELECT * FROM other_names WHERE kind = ?', kind)
  const byFingerprint = Map.groupBy(rows, ({ fingerprint }) => fingerprint)
  return (name) => (rows.length > 0 && byFingerprint.get(fingerprintOf(name))?.map((row) => row.student_id)) || []
}
