import type { Store } from '../database/store'

/** When a child was last helped or asked that day, other than on paper. 0 if they were not. */
function lastOtherWorkMs(store: Store, studentId: string, day: string): number {
  const work = store.get<{ lastMs: number | null }>(
    `SELECT max(time_ms) AS lastMs FROM (
       SELECT time_ms FROM dated_help WHERE student_id = :studentId AND day = :day
       UNION ALL SELECT time_ms FROM kept_answers WHERE student_id = :studentId AND day = :day AND activity != 'paper'
       UNION ALL SELECT raised_ms FROM dated_boards JOIN lesson_questions ON lesson_questions.id = question_id
         JOIN dated_lessons AS lessons ON lessons.id = lesson_id WHERE student_id = :studentId AND day = :day)`,
    { studentId, day },
  )
  return work?.lastMs ?? 0
}

/** Whether a sheet stands before some of the child's other work that day. */
export function standsFirst(store: Store, studentId: string, { day, givenMs }: { day: string; givenMs: number }) {
  return givenMs < lastOtherWorkMs(store, studentId, day)
}

/**
 * Nobody notes when in the day a sheet was done, and the time of its marking must not decide. So it is put after the
 * child's other work that day, which never counts a helped answer, unless the teacher says that it `wasFirst`.
 */
export function timeOfDoing(
  store: Store,
  set: { id: string; made_ms: number; made_day: string },
  sheet: { student_id: string },
  day: string,
  wasFirst: boolean,
): number {
  // A millisecond each keeps one day's sheets in the order of their making, whichever is marked first.
  const earlier = store.all(
    `SELECT 1 FROM paper_sheets JOIN dated_paper_sets AS paper_sets ON paper_sets.id = set_id
     WHERE student_id = ? AND (made_ms, set_id) < (?, ?)`,
    sheet.student_id,
    set.made_ms,
    set.id,
  ).length
  const handedOutMs = day === set.made_day ? set.made_ms : new Date(`${day}T00:00`).getTime() + earlier
  return wasFirst ? handedOutMs : Math.max(handedOutMs, lastOtherWorkMs(store, sheet.student_id, day) + earlier)
}
