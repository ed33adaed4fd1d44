import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import type { ChildProbes } from '../../../api/routes/probes'
import { courseOn, isPartOf, type Probe, type ProbeForm } from '../../../core/probes/goal'
import { questionsOnSheet } from '../../../core/probes/questions'
import { fullName } from '../../../core/roster/names'
import { nextOrder } from '../database/clock'
import { stepThrough, type Steps } from '../database/steps'
import type { Store } from '../database/store'
import { chosenOf } from '../figures/progress'
import { localDay } from '../local-day'
import { getClass } from '../school/classes'
import { studentsOf } from '../school/students'
import { goalOf, probeFormOf } from './goals'

/** Oldest first, with a day's paper probe before those on screen. One that was left, or has no answer, has no score. */
export function probesOf(store: Store, studentId: string): Probe[] {
  return store
    .all<Pick<Probe, 'id' | 'day' | 'right'> & { json: string }>(
      `SELECT sittings.id, min(answers.day) AS day, sum(outcome = 'right') AS "right", probe_json AS json,
              min(answers.time_ms) AS timeMs
       FROM sittings CROSS JOIN kept_answers AS answers ON sitting_id = sittings.id AND +answers.student_id = :studentId
       WHERE sittings.student_id = :studentId AND probe_json IS NOT NULL AND is_finished GROUP BY sittings.id
       UNION ALL SELECT NULL, day, right_count, probe_json, 0
       FROM paper_probes WHERE student_id = :studentId AND right_count IS NOT NULL
       ORDER BY day, timeMs`,
      { studentId },
    )
    .map(({ id, day, right, json }) => ({ ...(JSON.parse(json) as ProbeForm), id, day, right }))
}

export function* classProbes(store: Store, classId: string, studentId: string | null): Steps<ChildProbes[]> {
  const { deck } = getClass(store, classId)
  return yield* stepThrough(chosenOf(store, classId, studentId), (student) => {
    const [form, goal, all] = [
      probeFormOf(store, student, deck),
      goalOf(store, student.id),
      probesOf(store, student.id),
    ]
    const others = all.filter((probe) => !isPartOf(probe, form.set, goal))
    return { student, form, goal, course: courseOn(form.set, all, goal), others }
  })
}

/** A correction keeps the set and the minutes that the score was first given with. */
export function markPaperProbes(store: Store, { classId, day, scores }: Input<'probes.markPaper'>): void {
  store.transaction(() => {
    const [{ deck }, students] = [getClass(store, classId), studentsOf(store, classId)]
    if (day > localDay(store.now()) && scores.some(({ right }) => right !== null)) throw new Problem('probeInFuture')
    for (const { studentId, right } of scores) {
      const student = students.find(({ id }) => id === studentId)
      if (!student) throw new Problem('noSuchStudent')
      const before = store.get<{ json: string; right: number }>(
        `SELECT probe_json AS json, right_count AS "right" FROM paper_probes
         WHERE student_id = ? AND day = ? AND right_count IS NOT NULL`,
        studentId,
        day,
      )
      if ((before?.right ?? null) === right) continue
      const form: ProbeForm = before ? JSON.parse(before.json) : probeFormOf(store, student, deck)
      const most = questionsOnSheet(form.minutes)
      if ((right ?? 0) > most) throw new Problem('probeScoreTooHigh', { name: fullName(student), most })
      const values = [studentId, day, JSON.stringify(form), right, nextOrder(store)]
      store.run('REPLACE INTO paper_probes VALUES (?, ?, ?, ?, ?)', ...values)
    }
  })
}
