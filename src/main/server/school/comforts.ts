import type { Input } from '../../../api/routes'
import type { Comfort, Comforts } from '../../../core/comfort'
import { nextOrder } from '../database/clock'
import type { Store } from '../database/store'
import { getStudent } from './students'

export function readComforts(store: Store): Comforts {
  const students: Comforts['students'] = {}
  const rows = store.all<{ student_id: string; name: Comfort }>('SELECT * FROM student_comforts WHERE is_on')
  for (const { student_id, name } of rows) (students[student_id] ??= []).push(name)
  const pc = store.all<{ name: Comfort }>('SELECT name FROM local_comforts WHERE is_on').map(({ name }) => name)
  return { pc, students }
}

/** For one child, or for this PC if `studentId` is null. */
export function setComfort(store: Store, { studentId, name, isOn }: Input<'comfort.set'>): void {
  store.transaction(() => {
    if (studentId === null) return store.run('REPLACE INTO local_comforts VALUES (?, ?)', name, Number(isOn))
    const { id } = getStudent(store, studentId)
    store.run('REPLACE INTO student_comforts VALUES (?, ?, ?, ?)', id, name, Number(isOn), nextOrder(store))
  })
}
