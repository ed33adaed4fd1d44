import type { BoardQuestion, Lesson } from '../../../api/lessons'
import { Problem } from '../../../api/problem'
import type { BoardMark } from '../../../core/lesson/show-me'
import { findAnswer } from '../log/answers'
import { recordEvidence } from '../log/evidence'
import { questionsOf, saveQuestion, type Question } from './questions'
import { getLesson } from './lessons'
import type { Store } from '../store'
import { setStruck, type LoggedRow } from '../log/strikes'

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

/** Whatever stands in the log for each board, even if a correction or a merge put it there. */
const BOARD_ANSWERS = `lesson_boards AS board CROSS JOIN lesson_questions AS question ON question.id = question_id
  CROSS JOIN kept_answers AS answers ON answers.student_id = board.student_id AND time_ms = raised_ms
    AND fact = min(question.a, question.b) || 'x' || max(question.a, question.b) AND activity = 'showMe'
    AND question.lesson_id = (SELECT lesson_id FROM lesson_answers WHERE answer_id = answers.id)`

/** Where a board has several answers, all but that of its latest marking. */
export function doubledBoardAnswers(store: Store): LoggedRow[] {
  return store.all<LoggedRow>(
    `SELECT id, studentId FROM (
       SELECT answers.id, board.student_id AS studentId, row_number() OVER (
         PARTITION BY question_id, board.student_id ORDER BY answers.id IS NOT board.answer_id, answers.id
       ) AS place FROM ${BOARD_ANSWERS}
     ) WHERE place > 1`,
  )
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
    mark,
    answerId,
    store.now(),
    questionId,
    studentId,
  )
}

/** Those whose boards have gone up. */
function answeredQuestions(store: Store, lessonId: string): Question[] {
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

const isAssisted = (question: Question, board: Board) => Boolean(board.wasHelped || question.couldCopy)

/** A mark that she has not changed leaves the log alone, and so any correction that she has made to it. */
function isRecorded(store: Store, question: Question, board: Board): boolean {
  const before = board.answerId === null ? undefined : findAnswer(store, board.answerId)
  return before
    ? before.outcome === board.mark && before.assisted === isAssisted(question, board)
    : board.mark === 'away'
}

/** Brings one child's answer in line with their mark. Marking again corrects, and never doubles. */
function record(store: Store, lesson: Lesson, question: Question, board: Board): void {
  const { studentId, mark } = board
  const assisted = isAssisted(question, board)
  const before = store.all<LoggedRow>(
    `SELECT answers.id, board.student_id AS studentId FROM ${BOARD_ANSWERS} WHERE question_id = ? AND board.student_id = ?`,
    question.id,
    studentId,
  )
  setStruck(store, before, true)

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
      help: [],
    },
  )
  saveBoard(store, question.id, { ...board, answerId })
}

export function confirmMarks(store: Store, which: InLesson): void {
  store.transaction(() => {
    const [lesson, question] = [getLesson(store, which.lessonId), getQuestion(store, which)]
    for (const board of boardsOf(store, question.id)) {
      if (!isRecorded(store, question, board)) record(store, lesson, question, board)
    }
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
