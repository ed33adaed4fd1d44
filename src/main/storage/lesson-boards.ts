import type { BoardQuestion, Lesson } from '../../api/lessons'
import { Problem } from '../../api/problem'
import type { BoardMark } from '../../core/lesson/show-me'
import { findAnswer } from './answers'
import { recordEvidence } from './evidence'
import { questionsOf, saveQuestion, type Question } from './lesson-questions'
import { getLesson } from './lessons'
import type { Store } from './store'
import { setStruck } from './strikes'

interface Board {
  studentId: string
  raisedMs: number
  wasHelped: number
  mark: BoardMark
  answerId: string | null
}

interface InLesson {
  lessonId: string
  questionId: string
}

function boardsOf(store: Store, questionId: string): Board[] {
  return store.all<Board>(
    `SELECT student_id AS studentId, raised_ms AS raisedMs, was_helped AS wasHelped, mark, answer_id AS answerId
     FROM lesson_boards WHERE question_id = ?`,
    questionId,
  )
}

function saveBoard(store: Store, questionId: string, { studentId, mark, answerId }: Board): void {
  store.run(
    'UPDATE lesson_boards SET mark = ?, answer_id = ?, edited_ms = ? WHERE question_id = ? AND student_id = ?',
    ...[mark, answerId, store.now(), questionId, studentId],
  )
}

/** Those whose boards have gone up. */
export function answeredQuestions(store: Store, lessonId: string): Question[] {
  return questionsOf(store, lessonId).filter(({ phase }) => phase === 'show' || phase === 'answer')
}

export function unmarkedCountOf(store: Store, lessonId: string): number {
  return answeredQuestions(store, lessonId).filter(({ isConfirmed }) => !isConfirmed).length
}

export function boardQuestions(store: Store, lessonId: string): BoardQuestion[] {
  return answeredQuestions(store, lessonId).map(({ id, a, b, couldCopy, isConfirmed }) => ({
    id,
    fact: { a, b },
    couldCopy: couldCopy === 1,
    isConfirmed: isConfirmed === 1,
    marks: Object.fromEntries(boardsOf(store, id).map(({ studentId, mark }) => [studentId, mark])),
  }))
}

function getQuestion(store: Store, { lessonId, questionId }: InLesson): Question {
  const question = answeredQuestions(store, lessonId).find(({ id }) => id === questionId)
  if (!question) throw new Problem('noSuchQuestion')
  return question
}

/** Keeps her taps, so that none is lost. They become answers only when she confirms them. */
export function draftMarks(
  store: Store,
  draft: InLesson & { marks: Record<string, BoardMark>; couldCopy?: boolean | undefined },
): void {
  store.transaction(() => {
    const question = getQuestion(store, draft)
    saveQuestion(store, { ...question, couldCopy: Number(draft.couldCopy ?? question.couldCopy), isConfirmed: 0 })
    for (const board of boardsOf(store, question.id)) {
      const mark = draft.marks[board.studentId]
      if (mark) saveBoard(store, question.id, { ...board, mark })
    }
  })
}

/** Brings one child's answer in line with their mark. Marking again corrects, and never doubles. */
function record(store: Store, lesson: Lesson, question: Question, board: Board): void {
  const { studentId, mark } = board
  const assisted = Boolean(board.wasHelped || question.couldCopy)
  const before = board.answerId === null ? undefined : findAnswer(store, board.answerId)
  if (before?.outcome === mark && before.assisted === assisted) return
  if (before) setStruck(store, [before], true)

  const fact = { a: question.a, b: question.b }
  const [answerId = null] = recordEvidence(
    store,
    {
      classId: lesson.classId,
      lessonId: lesson.id,
      activity: 'showMe',
      gameId: null,
      sittingId: null,
      givenMs: board.raisedMs,
    },
    {
      responses:
        mark === 'away' ? [] : [{ studentId, kind: 'recall', fact, shown: null, given: null, outcome: mark, assisted }],
      help: mark === 'wrong' ? [{ studentId, kind: 'correction', fact }] : [],
    },
  )
  saveBoard(store, question.id, { ...board, answerId })
}

export function confirmMarks(store: Store, which: InLesson): void {
  store.transaction(() => {
    const [lesson, question] = [getLesson(store, which.lessonId), getQuestion(store, which)]
    for (const board of boardsOf(store, question.id)) record(store, lesson, question, board)
    saveQuestion(store, { ...question, isConfirmed: 1 })
  })
}

/** For children who turn out never to have been there: nobody tapped them, so they were taken to be right. */
export function takeBackBoards(store: Store, lesson: Lesson, studentIds: readonly string[]): void {
  for (const question of questionsOf(store, lesson.id)) {
    for (const board of boardsOf(store, question.id).filter(({ studentId }) => studentIds.includes(studentId))) {
      record(store, lesson, question, { ...board, mark: 'away' })
    }
  }
}
