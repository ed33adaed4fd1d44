import { Problem } from '../../../api/problem'
import { factsIn, type FactSet } from '../../../core/facts/fact-set'
import type { Goal, ProbeForm } from '../../../core/probes/goal'
import type { Student } from '../../../core/roster/student'
import { nextOrder } from '../database/clock'
import { editRow, findRow } from '../database/edit-order'
import type { Store } from '../database/store'
import { getStudent, setOfStudent } from '../school/students'

export function goalOf(store: Store, studentId: string): Goal | null {
  const row = store.get<Omit<Goal, 'set'> & { setJson: string }>(
    `SELECT set_json AS setJson, minutes, target, by_day AS byDay, from_day AS fromDay
     FROM goals WHERE student_id = ? AND NOT is_ended`,
    studentId,
  )
  if (!row) return null
  const { setJson, ...goal } = row
  return { ...goal, set: JSON.parse(setJson) }
}

/** A goal holds its set still, whatever the class moves on to. */
export function probeFormOf(store: Store, student: Student, deck: FactSet): ProbeForm {
  const goal = goalOf(store, student.id)
  return { set: goal?.set ?? setOfStudent(student, deck), minutes: goal?.minutes ?? 1 }
}

/** The same, or null if there would be nothing to ask. */
export function probeToSit(store: Store, student: Student, deck: FactSet): ProbeForm | null {
  const form = probeFormOf(store, student, deck)
  return factsIn(form.set).length > 0 ? form : null
}

export function setGoal(store: Store, studentId: string, goal: Goal | null): void {
  store.transaction(() => {
    const key = { student_id: getStudent(store, studentId).id }
    if (!goal) return editRow(store, 'goals', key, { is_ended: 1 })
    const { set, minutes, target, byDay, fromDay } = goal
    if (factsIn(set).length === 0) throw new Problem('noFactsForGoal')
    if (fromDay !== null && byDay <= fromDay) throw new Problem('goalBeforeStart')
    const values = { set_json: JSON.stringify(set), minutes, target, by_day: byDay, from_day: fromDay, is_ended: 0 }
    if (findRow(store, 'goals', key)) return editRow(store, 'goals', key, values)
    store.run(
      `INSERT INTO goals (student_id, set_json, minutes, target, by_day, from_day, is_ended, edited_ms)
       VALUES (:student_id, :set_json, :minutes, :target, :by_day, :from_day, :is_ended, :orderMs)`,
      { ...key, ...values, orderMs: nextOrder(store) },
    )
  })
}
