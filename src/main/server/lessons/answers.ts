import type { Answer } from '../../../core/learning/answer'
import { answerFromRow, LOG_ORDER, type AnswerRow } from '../log/answers'
import { openLesson } from './lessons'
import type { Store } from '../database/store'

/** The lesson that takes the class's answers just now. A paused one takes none. */
export function runningLessonId(store: Store, classId: string): string | null {
  const lesson = openLesson(store, classId)
  return lesson?.status === 'running' ? lesson.id : null
}

/** Oldest first. */
export function answersInLesson(store: Store, lessonId: string): Answer[] {
  return store
    .all<AnswerRow>(
      `SELECT * FROM kept_answers WHERE id IN (SELECT answer_id FROM lesson_answers WHERE lesson_id = ?)
       ORDER BY ${LOG_ORDER}`,
      lessonId,
    )
    .map(answerFromRow)
}

/** A blank is none. */
export function answerCountOf(store: Store, lessonId: string): number {
  const row = store.get<{ count: number }>(
    `SELECT count(*) AS count FROM kept_answers
     WHERE id IN (SELECT answer_id FROM lesson_answers WHERE lesson_id = ?) AND outcome <> 'blank'`,
    lessonId,
  )
  return row?.count ?? 0
}

/** The children who have given an answer in the lesson. A blank is none. */
export function heardIn(store: Store, lessonId: string): Set<string> {
  const rows = store.all<{ id: string }>(
    `SELECT DISTINCT student_id AS id FROM kept_answers
     WHERE id IN (SELECT answer_id FROM lesson_answers WHERE lesson_id = ?) AND outcome <> 'blank'`,
    lessonId,
  )
  return new Set(rows.map(({ id }) => id))
}
