import { randomUUID } from 'node:crypto'
import type { Lesson, Scene } from '../../../api/lessons'
import { eitherWayRound, factOf, keyOf, operationOf, type Fact } from '../../../core/facts/fact'
import { factToShow, type Phase } from '../../../core/lesson/show-me'
import { weekFactsIn } from '../../../core/learning/weeks'
import { tablesOfWeek } from '../planning/weeks'
import { getClass } from '../school/classes'
import { hadHelp, recordEvidence } from '../record/evidence'
import { knownOfPresent } from './children'
import { columnsOf, withFact, type FactColumns } from './fact-columns'
import { presentIn } from './lessons'
import { nextMoment, nextOrder } from '../database/clock'
import type { Store } from '../database/store'
import { studentsOf } from '../school/students'

export interface Question {
  id: string
  fact: Fact
  /** A skipped fact is not offered again. A dropped one, which she stepped back from, is. */
  phase: Phase | 'skipped' | 'dropped'
  couldCopy: number
  isConfirmed: number
}

/** A question to the whole class is answered on whiteboards, or on the room's screens. */
type Way = 'showMe' | 'everyone'

/** Oldest first. */
export function questionsOf(store: Store, lessonId: string, way: Way = 'showMe'): Question[] {
  return store
    .all<Omit<Question, 'fact'> & FactColumns>(
      `SELECT id, a, b, is_division, phase, could_copy AS couldCopy, is_confirmed AS isConfirmed FROM lesson_questions
     WHERE lesson_id = ? AND is_on_screens = ? AND phase <> 'dropped' ORDER BY number, id`,
      lessonId,
      Number(way === 'everyone'),
    )
    .map(withFact)
}

export function currentQuestion(store: Store, lessonId: string, way?: Way): (Question & { phase: Phase }) | undefined {
  return questionsOf(store, lessonId, way).findLast(
    (one): one is Question & { phase: Phase } => one.phase !== 'skipped',
  )
}

export function saveQuestion(store: Store, { id, phase, couldCopy, isConfirmed }: Question): void {
  store.run(
    'UPDATE lesson_questions SET phase = ?, could_copy = ?, is_confirmed = ?, edited_ms = ? WHERE id = ?',
    phase,
    couldCopy,
    isConfirmed,
    nextOrder(store),
    id,
  )
}

export function askAnother(store: Store, lesson: Lesson, way?: Way): void {
  const children = [...knownOfPresent(store, lesson).values()].map((read) => read())
  const otherWay = way === 'everyone' ? 'showMe' : 'everyone'
  const asked = [...questionsOf(store, lesson.id, otherWay), ...questionsOf(store, lesson.id, way)]
  const ofWeek = weekFactsIn(getClass(store, lesson.classId).deck, tablesOfWeek(store, lesson.classId))
  const key = factToShow(
    lesson.facts,
    children,
    asked.map(({ fact }) => keyOf(fact)),
    ofWeek,
  )
  if (!key || children.length === 0) return
  const fact = operationOf(key) === 'divide' ? eitherWayRound(key, Math.random) : factOf(key)
  store.run(
    `INSERT INTO lesson_questions (id, lesson_id, number, a, b, is_division, phase, is_on_screens, edited_ms)
     SELECT :id, :lessonId, coalesce(max(number), 0) + 1, :a, :b, :is_division, 'write', :isOnScreens, :now
     FROM lesson_questions WHERE lesson_id = :lessonId`,
    {
      id: randomUUID(),
      lessonId: lesson.id,
      ...columnsOf(fact),
      isOnScreens: Number(way === 'everyone'),
      now: nextOrder(store),
    },
  )
}

/** Carries on with a question that was left half way, or else asks a new one. */
export function openQuestion(store: Store, lesson: Lesson, way?: Way): void {
  if ((currentQuestion(store, lesson.id, way)?.phase ?? 'answer') === 'answer') askAnother(store, lesson, way)
}

function raiseBoards(store: Store, lesson: Lesson, question: Question): void {
  const { day, timeMs, orderMs, spellId } = nextMoment(store)
  for (const { id } of studentsOf(store, lesson.classId)) {
    const wasHelped = hadHelp(store, { studentId: id, fact: keyOf(question.fact), day })
    store.run(
      `INSERT OR IGNORE INTO lesson_boards (question_id, student_id, raised_ms, was_helped, mark, edited_ms, spell_id)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      question.id,
      id,
      timeMs,
      Number(wasHelped),
      lesson.absentIds.includes(id) ? 'away' : 'right',
      orderMs,
      spellId,
    )
  }
}

/** The answer and its array are help for everyone who is there, however and whenever their boards are marked. */
export function showAnswer(
  store: Store,
  lesson: Lesson,
  { fact }: Question,
  studentIds = presentIn(store, lesson).map(({ id }) => id),
): void {
  const help = studentIds.map((studentId) => ({ studentId, kind: 'correction' as const, fact }))
  const occasion = { classId: lesson.classId, lessonId: lesson.id, activity: 'showMe', gameId: null, sittingId: null }
  recordEvidence(store, occasion, { responses: [], help })
}

export function nextPhase(store: Store, lesson: Lesson): void {
  const question = currentQuestion(store, lesson.id)
  if (!question || question.phase === 'answer') return askAnother(store, lesson)
  if (question.phase === 'write') raiseBoards(store, lesson, question)
  else showAnswer(store, lesson, question)
  saveQuestion(store, { ...question, phase: question.phase === 'write' ? 'show' : 'answer' })
}

/** Stepping back stops at a question that has been marked, so a clicker can lose no marks. */
export function previousPhase(store: Store, lesson: Lesson): void {
  const question = currentQuestion(store, lesson.id)
  if (!question) return
  const isFirst = questionsOf(store, lesson.id).find(({ phase }) => phase !== 'skipped')?.id === question.id
  if (question.phase === 'answer') saveQuestion(store, { ...question, phase: 'show' })
  else if (question.phase === 'show' && !question.isConfirmed) saveQuestion(store, { ...question, phase: 'write' })
  else if (question.phase === 'write' && !isFirst) saveQuestion(store, { ...question, phase: 'dropped' })
}

/** Puts another fact in the place of one that the class has not yet answered. */
export function skipQuestion(store: Store, lesson: Lesson, way?: Way): void {
  const question = currentQuestion(store, lesson.id, way)
  if (question?.phase !== 'write') return
  saveQuestion(store, { ...question, phase: 'skipped' })
  askAnother(store, lesson, way)
}

export function askedCountOf(store: Store, lessonId: string, way?: Way): number {
  return questionsOf(store, lessonId, way).filter(({ phase }) => phase !== 'skipped').length
}

export function showMeScene(store: Store, lesson: Lesson): Scene {
  const question = currentQuestion(store, lesson.id)
  if (!question) return { name: 'nobody' }
  const number = askedCountOf(store, lesson.id)
  return { name: 'showMe', fact: question.fact, phase: question.phase, number }
}
