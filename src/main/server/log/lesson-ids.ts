import type { Store } from '../database/store'

/** Notes the lesson that answers were given in, even after its end. Call this inside their transaction. */
export function addToLesson(store: Store, lessonId: string | null, answerIds: readonly string[]): void {
  if (lessonId === null) return
  for (const answerId of answerIds) {
    store.run(
      'INSERT OR IGNORE INTO lesson_answers SELECT id, ?, student_id FROM answers WHERE id = ?',
      lessonId,
      answerId,
    )
  }
}

export function lessonOfAnswer(store: Store, answerId: string): string | null {
  return (
    store.get<{ id: string }>('SELECT lesson_id AS id FROM lesson_answers WHERE answer_id = ?', answerId)?.id ?? null
  )
}
