import type { BoardQuestion, Lesson } from '../../../api/lessons'
import { Problem } from '../../../api/problem'
import { recallOf, responseTo } from '../../../core/learning/typed-response'
import type { BoardMark } from '../../../core/lesson/show-me'
import { findAnswer } from '../log/answers'
import { recordEvidence } from '../record/evidence'
import { questionsOf, saveQuestion, type Question } from './questions'
import { getLesson } from './lessons'
import type { Store } from '../database/store'
import { nextOrder } from '../database/clock'
import { keepStandingRows } from '../record/doubles'
import { takeBack, worksIn, worksOfChild, workToMark, type Work } from '../record/works'

interface Board {
  studentId: string
  raisedMs: number
  spellId: string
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
    `SELECT student_id AS studentId, raised_ms AS raisedMs, spell_id AS spellId, was_helped AS wasHelped, mark,
            answer_id AS answerId
     FROM dated_boards WHERE question_id = ?`,
    questionId,
  )
}

function saveBoard(store: Store, questionId: string, { studentId, mark, answerId }: Board): void {
  store.run(
    'UPDATE lesson_boards SET mark = ?, answer_id = ?, edited_ms = ? WHERE question_id = ? AND student_id = ?',
    mark,
    answerId,
    nextOrder(store),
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
  return answeredQuestions(store, lessonId).map(({ id, fact, couldCopy, isConfirmed }) => ({
    id,
    fact,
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
      if (mark && mark !== board.mark) saveBoard(store, question.id, { ...board, mark })
    }
  })
}

const isAssisted = (question: Question, board: Board) => Boolean(board.wasHelped || question.couldCopy)

/** A mark that she has not changed leaves the log alone, and so any correction that she has made to it. */
function isRecorded(store: Store, question: Question, board: Board): boolean {
  const before = board.answerId === null ? undefined : findAnswer(store, board.answerId)
  if (before) return before.outcome === board.mark && before.assisted === isAssisted(question, board)
  // That a child was away is said once, since another PC may have marked their board.
  const isAboutChild = ({ id, holder }: Work) => holder?.studentId === board.studentId || id.includes(board.studentId)
  return board.mark === 'away' && worksIn(store, question.id).some(isAboutChild)
}

/** Brings one child's answer in line with their mark, and gives the works that changed. Marking again never doubles. */
function record(store: Store, lesson: Lesson, question: Question, board: Board): string[] {
  const { studentId, mark } = board
  if (mark === 'away') {
    const workIds = worksOfChild(store, question.id, studentId)
    takeBack(store, workIds)
    saveBoard(store, question.id, { ...board, answerId: null })
    return workIds
  }
  const workId = workToMark(store, question.id, studentId)
  const response = { ...responseTo(recallOf(question.fact), 'blank'), outcome: mark }
  const [answerId = null] = recordEvidence(
    store,
    {
      classId: lesson.classId,
      lessonId: lesson.id,
      activity: 'showMe',
      gameId: null,
      sittingId: null,
      given: { timeMs: board.raisedMs, spellId: board.spellId },
      workId,
    },
    { responses: [{ ...response, studentId, assisted: isAssisted(question, board) }], help: [] },
  )
  saveBoard(store, question.id, { ...board, answerId })
  return [workId]
}

export function confirmMarks(store: Store, which: InLesson): void {
  store.transaction(() => {
    const [lesson, question] = [getLesson(store, which.lessonId), getQuestion(store, which)]
    const changed = boardsOf(store, question.id).filter((board) => !isRecorded(store, question, board))
    keepStandingRows(
      store,
      changed.flatMap((board) => record(store, lesson, question, board)),
    )
    saveQuestion(store, { ...question, isConfirmed: 1 })
  })
}

/** For children who turn out never to have been there: nobody tapped them, so they were taken to be right. */
export function takeBackBoards(store: Store, lesson: Lesson, studentIds: readonly string[]): void {
  const workIds = questionsOf(store, lesson.id).flatMap((question) =>
    boardsOf(store, question.id)
      .filter(({ studentId }) => studentIds.includes(studentId))
      .flatMap((board) => record(store, lesson, question, { ...board, mark: 'away' })),
  )
  keepStandingRows(store, workIds)
}
