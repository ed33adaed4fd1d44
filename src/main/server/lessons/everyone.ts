import type { Lesson, Scene } from '../../../api/lessons'
import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import type { Answer } from '../../../core/learning/answer'
import { recallOf, responseTo } from '../../../core/learning/typed-response'
import { commonestWrongAnswers } from '../../../core/lesson/show-me'
import type { Store } from '../database/store'
import { answerFromRow, type AnswerRow } from '../log/answers'
import { recordEvidence } from '../record/evidence'
import { getStudent } from '../school/students'
import { withFact, type FactColumns } from './fact-columns'
import { openLesson } from './lessons'
import {
  askAnother,
  askedCountOf,
  currentQuestion,
  openQuestion,
  saveQuestion,
  showAnswer,
  skipQuestion,
} from './questions'

const WAY = 'everyone'

export function answersTo(store: Store, questionId: string): Answer[] {
  return store.all<AnswerRow>('SELECT * FROM kept_answers WHERE sitting_id = ?', questionId).map(answerFromRow)
}

/**
 * An answer that was on its way is still taken when the class has moved on. If the right one has been shown meanwhile,
 * that help makes it assisted.
 */
export function answerQuestion(
  store: Store,
  classId: string,
  { questionId, given, ...who }: Input<'seats.answer'>,
): void {
  store.transaction(() => {
    const lessonId = openLesson(store, classId)?.id ?? null
    const asked = store.get<FactColumns>(
      'SELECT a, b, is_division FROM lesson_questions WHERE id = ? AND lesson_id = ? AND is_on_screens',
      questionId,
      lessonId,
    )
    if (!asked) throw new Problem('noSuchClassQuestion')
    const studentId = getStudent(store, who.studentId).id
    if (answersTo(store, questionId).some((answer) => answer.studentId === studentId)) return
    recordEvidence(
      store,
      { classId, lessonId, activity: WAY, gameId: null, sittingId: questionId },
      { responses: [{ ...responseTo(recallOf(withFact(asked).fact), given), studentId }], help: [] },
    )
  })
}

/** Everyone answers, as the teacher steps through it. */
export const everyoneSteps = {
  open: (store: Store, lesson: Lesson) => openQuestion(store, lesson, WAY),
  skip: (store: Store, lesson: Lesson) => skipQuestion(store, lesson, WAY),

  next(store: Store, lesson: Lesson): void {
    const question = currentQuestion(store, lesson.id, WAY)
    if (question?.phase !== 'write') return askAnother(store, lesson, WAY)
    showAnswer(store, lesson, question)
    saveQuestion(store, { ...question, phase: 'answer' })
  },

  /** To the last answer, from a question that nobody has answered. An answer that was shown cannot be hidden again. */
  back(store: Store, lesson: Lesson): void {
    const question = currentQuestion(store, lesson.id, WAY)
    if (question?.phase !== 'write' || askedCountOf(store, lesson.id, WAY) === 1) return
    if (answersTo(store, question.id).length === 0) saveQuestion(store, { ...question, phase: 'dropped' })
  },

  scene(store: Store, lesson: Lesson): Scene {
    const question = currentQuestion(store, lesson.id, WAY)
    if (!question) return { name: 'nobody' }
    const { id, fact, phase } = question
    const wrongAnswers = phase === 'answer' ? commonestWrongAnswers(answersTo(store, id)) : null
    return { name: WAY, fact, number: askedCountOf(store, lesson.id, WAY), wrongAnswers }
  },
}
