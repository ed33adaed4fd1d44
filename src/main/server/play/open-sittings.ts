import type { SittingState } from '../../../core/sittings/sitting'
import type { Store } from '../database/store'

/** A sitting after its latest step: all that is needed to take the next one, or to give the same reply again. */
export interface OpenSitting {
  id: string
  studentId: string
  classId: string
  seed: number
  /** The start is step 0. */
  number: number
  /** What that step asked for, as JSON. */
  request: string
  state: SittingState
  isPraised: boolean
  riverLife: number
}

export function findOpenSitting(store: Store, id: string): OpenSitting | undefined {
  const row = store.get<{ student_id: string; class_id: string; position_json: string }>(
    'SELECT * FROM local_open_sittings WHERE id = ?',
    id,
  )
  return row && { id, studentId: row.student_id, classId: row.class_id, ...JSON.parse(row.position_json) }
}

export function keepOpenSitting(store: Store, { id, studentId, classId, ...position }: OpenSitting): void {
  store.run(
    'INSERT INTO local_open_sittings VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET position_json = excluded.position_json',
    id,
    studentId,
    classId,
    JSON.stringify(position),
  )
}

/** Its answers stay in the log. */
export function closeSittingOf(store: Store, studentId: string): void {
  store.run('DELETE FROM local_open_sittings WHERE student_id = ?', studentId)
}
