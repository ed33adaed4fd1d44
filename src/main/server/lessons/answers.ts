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

/** How far a count of a lesson's answers has got. */
export interface AnswerCount {
  count: number
  lastRow: number
}

/** Adds the answers that have come since, so that it can be done every second. A blank or a moved copy is none. */
export function countOn(store: Store, lessonId: string, before: AnswerCount = { count: 0, lastRow: 0 }): AnswerCount {
  const counted = store.get<AnswerCount>(
    `SELECT :count + total(outcome <> 'blank' AND origin_id IS NULL) AS count,
            coalesce(max(lesson_answers.rowid), :lastRow) AS lastRow
     FROM lesson_answers CROSS JOIN answers ON id = answer_id
     WHERE lesson_id = :lessonId AND lesson_answers.rowid > :lastRow`,
    { lessonId, ...before },
  )
  return counted ?? before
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
