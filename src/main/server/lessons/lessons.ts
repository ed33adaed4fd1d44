import { randomUUID } from 'node:crypto'
import type { Lesson, LessonStatus } from '../../../api/lessons'
import { Problem } from '../../../api/problem'
import type { Student } from '../../../core/roster/student'
import { localDay } from '../local-day'
import { nextMoment, nextOrder } from '../database/clock'
import { getClass } from '../school/classes'
import { listOrderOf } from '../school/settings'
import type { Store } from '../database/store'
import { getStudent, studentsOf } from '../school/students'

interface LessonRow {
  id: string
  class_id: string
  day: string
  started_ms: number
  status: LessonStatus
  facts_json: string
}

const LATEST_FIRST = "ORDER BY day DESC, status = 'ended', started_ms DESC, id"

function fromRow(store: Store, row: LessonRow): Lesson {
  const absences = store.all<{ id: string }>(
    'SELECT student_id AS id FROM lesson_absences WHERE lesson_id = ? AND is_absent',
    row.id,
  )
  return {
    id: row.id,
    classId: row.class_id,
    day: row.day,
    startedMs: row.started_ms,
    status: row.day === localDay(store.now()) ? row.status : 'ended',
    facts: JSON.parse(row.facts_json),
    absentIds: absences.map(({ id }) => id),
  }
}

export function getLesson(store: Store, lessonId: string): Lesson {
  const row = store.get<LessonRow>('SELECT * FROM dated_lessons WHERE id = ?', lessonId)
  if (!row) throw new Problem('noSuchLesson')
  return fromRow(store, row)
}

/** The latest first. */
export function lessonsOf(store: Store, classId: string): Lesson[] {
  return store
    .all<LessonRow>(`SELECT * FROM dated_lessons WHERE class_id = ? ${LATEST_FIRST}`, classId)
    .map((row) => fromRow(store, row))
}

function latestToday(store: Store, classId: string): Lesson | null {
  const row = store.get<LessonRow>(
    `SELECT * FROM dated_lessons WHERE class_id = ? AND day = ? ${LATEST_FIRST}`,
    classId,
    localDay(store.now()),
  )
  return row ? fromRow(store, row) : null
}

/** Running or paused. A lesson that was left open on another day has ended. */
export function openLesson(store: Store, classId: string): Lesson | null {
  const lesson = latestToday(store, classId)
  return lesson?.status === 'ended' ? null : lesson
}

/** Who was ticked as absent in today's latest lesson, even if it has ended. */
export function absentToday(store: Store, classId: string): string[] {
  return latestToday(store, classId)?.absentIds ?? []
}

/** In name order. An ended lesson keeps the class as it was, whoever has joined or left since. */
export function registerOf(store: Store, { id, classId, status }: Lesson): Student[] {
  if (status !== 'ended') return studentsOf(store, classId)
  return store
    .all<{ studentId: string }>(
      `SELECT student_id AS studentId FROM lesson_absences WHERE lesson_id = :id
       UNION SELECT student_id FROM lesson_answers WHERE lesson_id = :id`,
      { id },
    )
    .map(({ studentId }) => getStudent(store, studentId))
    .sort(listOrderOf(store))
}

export function presentIn(store: Store, lesson: Lesson): Student[] {
  return registerOf(store, lesson).filter(({ id }) => !lesson.absentIds.includes(id))
}

/** A class has one open lesson at most, so starting twice gives the same one. */
export function startLesson(
  store: Store,
  { classId, ...rest }: Pick<Lesson, 'classId' | 'facts' | 'absentIds'>,
): Lesson {
  return store.transaction(() => {
    getClass(store, classId)
    const id = openLesson(store, classId)?.id ?? randomUUID()
    store.run(
      `INSERT OR IGNORE INTO lessons (id, class_id, day, started_ms, status, facts_json, edited_ms, spell_id)
       VALUES (:id, :classId, :day, :timeMs, 'running', '[]', :orderMs, :spellId)`,
      { id, classId, ...nextMoment(store) },
    )
    return editLesson(store, id, { ...rest, status: 'running' })
  })
}

/** The register can be put right after the end, but an ended lesson never opens again. */
export function editLesson(
  store: Store,
  lessonId: string,
  changes: Partial<Pick<Lesson, 'status' | 'facts' | 'absentIds'>>,
): Lesson {
  return store.transaction(() => {
    const before = getLesson(store, lessonId)
    const { status, facts, absentIds } = { ...before, ...changes }
    if (before.status === 'ended' && status !== 'ended') throw new Problem('lessonEnded')
    store.run(
      'UPDATE lessons SET status = ?, facts_json = ?, edited_ms = ? WHERE id = ?',
      status,
      JSON.stringify(facts),
      nextOrder(store),
      lessonId,
    )
    for (const { id } of registerOf(store, before)) {
      store.run(
        `INSERT INTO lesson_absences VALUES (:lessonId, :id, :isAbsent, :now)
         ON CONFLICT DO UPDATE SET is_absent = :isAbsent, edited_ms = :now WHERE is_absent <> :isAbsent`,
        { lessonId, id, isAbsent: Number(absentIds.includes(id)), now: nextOrder(store) },
      )
    }
    return getLesson(store, lessonId)
  })
}
