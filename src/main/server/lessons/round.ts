import { randomUUID } from 'node:crypto'
import type { Aside, Lesson, Scene, Spoken } from '../../../api/lessons'
import { keyOf, type Fact } from '../../../core/facts/fact'
import { isMiss } from '../../../core/learning/answer'
import { recallOf, responseTo } from '../../../core/learning/typed-response'
import { factToAsk, nextCall } from '../../../core/lesson/round'
import { findAnswer } from '../log/answers'
import { weekFactsOf } from '../planning/weeks'
import { recordEvidence } from '../record/evidence'
import { heardIn } from './answers'
import { helpedWith, knownOfPresent } from './children'
import { columnsOf, withFact, type FactColumns } from './fact-columns'
import { presentIn } from './lessons'
import type { Store } from '../database/store'
import { nextOrder } from '../database/clock'
import { keepStandingRows } from '../record/doubles'
import { takeBack, worksIn, workToMark } from '../record/works'
import { getStudent } from '../school/students'

interface Turn {
  id: string
  studentId: string
  lap: number
  fact: Fact
  status: 'asked' | 'answered' | 'skipped' | 'dropped'
  /** The latest answer recorded for it, which an undo strikes out. */
  answerId: string | null
}

/** Oldest first. The turns of a child who has since gone are passed over. */
function turnsOf(store: Store, lesson: Lesson): Turn[] {
  const present = new Set(presentIn(store, lesson).map(({ id }) => id))
  return store
    .all<Omit<Turn, 'fact'> & FactColumns>(
      `SELECT id, student_id AS studentId, lap, a, b, is_division, status, answer_id AS answerId FROM lesson_turns
       WHERE lesson_id = ? AND status <> 'dropped' ORDER BY number, id`,
      lesson.id,
    )
    .filter(({ studentId }) => present.has(studentId))
    .map(withFact)
}

const keysOf = (turns: readonly Turn[]) => turns.map(({ fact }) => keyOf(fact))

function saveTurn(store: Store, { id, status, answerId }: Turn): void {
  store.run(
    'UPDATE lesson_turns SET status = ?, answer_id = ?, edited_ms = ? WHERE id = ?',
    status,
    answerId,
    nextOrder(store),
    id,
  )
}

function lastCalledDay(store: Store, lesson: Lesson, studentId: string): string {
  const row = store.get<{ day: string | null }>(
    `SELECT max(day) AS day FROM lesson_turns JOIN dated_lessons AS lessons ON lessons.id = lesson_id
     WHERE student_id = ? AND lesson_id <> ? AND lesson_turns.status = 'answered'`,
    studentId,
    lesson.id,
  )
  return row?.day ?? ''
}

/** Calls the next child, unless one is being asked. */
export function callNext(store: Store, lesson: Lesson): void {
  const turns = turnsOf(store, lesson)
  if (turns.at(-1)?.status === 'asked') return
  const heard = heardIn(store, lesson.id)
  const known = knownOfPresent(store, lesson)
  const candidates = [...known.keys()].map((id) => ({
    id,
    isHeard: heard.has(id),
    lastCalledDay: lastCalledDay(store, lesson, id),
  }))
  const call = nextCall(candidates, turns, Math.random)
  if (!call) return

  const own = turns.filter(({ studentId }) => studentId === call.studentId)
  const spent = [...keysOf(own), ...helpedWith(store, call.studentId, lesson.day)]
  const ofWeek = weekFactsOf(store, lesson.classId, call.studentId)
  const fact = factToAsk(known.get(call.studentId)?.() ?? [], { asked: keysOf(turns), spent, ofWeek }, Math.random)
  store.run(
    `INSERT INTO lesson_turns (id, lesson_id, student_id, number, lap, a, b, is_division, status, edited_ms)
     SELECT :id, :lessonId, :studentId, coalesce(max(number), 0) + 1, :lap, :a, :b, :is_division, 'asked', :now
     FROM lesson_turns WHERE lesson_id = :lessonId`,
    { id: randomUUID(), lessonId: lesson.id, ...call, ...columnsOf(fact), now: nextOrder(store) },
  )
}

export function markTurn(store: Store, lesson: Lesson, said: Spoken): void {
  const turn = turnsOf(store, lesson).at(-1)
  if (turn?.status !== 'asked') return
  const { studentId, fact } = turn
  const question = recallOf(fact)
  const response =
    typeof said === 'number' ? responseTo(question, said) : { ...responseTo(question, 'blank'), outcome: said }
  // After an undo it is still the answer that the child first gave, before they saw any correction.
  const assisted = turn.answerId === null ? undefined : findAnswer(store, turn.answerId)?.assisted
  const workId = workToMark(store, turn.id, studentId)
  const [answerId = null] = recordEvidence(
    store,
    { classId: lesson.classId, lessonId: lesson.id, activity: 'round', gameId: null, sittingId: null, workId },
    {
      responses: [{ ...response, studentId, assisted }],
      help: isMiss(response.outcome) ? [{ studentId, kind: 'correction', fact }] : [],
    },
  )
  keepStandingRows(store, [workId])
  saveTurn(store, { ...turn, status: 'answered', answerId })
}

/** Records nothing. The child is called again in the next lap. */
export function skipTurn(store: Store, lesson: Lesson): void {
  const turn = turnsOf(store, lesson).at(-1)
  if (turn?.status === 'asked') saveTurn(store, { ...turn, status: 'skipped' })
  callNext(store, lesson)
}

/** Takes back the latest mark or skip, and puts that child's question up again. */
export function undoTurn(store: Store, lesson: Lesson): void {
  const turns = turnsOf(store, lesson)
  const index = turns.findLastIndex(({ status }) => status !== 'asked')
  const turn = turns[index]
  if (!turn) return
  for (const later of turns.slice(index + 1)) saveTurn(store, { ...later, status: 'dropped' })
  const workIds = worksIn(store, turn.id).map(({ id }) => id)
  takeBack(store, workIds)
  keepStandingRows(store, workIds)
  saveTurn(store, { ...turn, status: 'asked' })
}

export function roundScene(store: Store, lesson: Lesson): Scene {
  const turn = turnsOf(store, lesson).at(-1)
  if (!turn) return { name: 'nobody' }
  const { studentId, fact, status } = turn
  return { name: 'round', studentId, fact, isAnswered: status === 'answered' }
}

export function lastTurnOf(store: Store, lesson: Lesson): Aside['lastTurn'] {
  const answerId = turnsOf(store, lesson).findLast(({ status }) => status === 'answered')?.answerId
  const response = answerId && findAnswer(store, answerId)
  return response ? { student: getStudent(store, response.studentId), response } : null
}
