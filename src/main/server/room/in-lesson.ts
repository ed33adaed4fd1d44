import type { Lesson } from '../../../api/lessons'
import { FIRST_ORDERS, type ClassQuestion, type Orders } from '../../../api/room'
import { keyOf, type FactKey } from '../../../core/facts/fact'
import type { Store } from '../database/store'
import { answersTo } from '../lessons/everyone'
import { absentToday, editLesson, openLesson, startLesson } from '../lessons/lessons'
import { showAnswer } from '../lessons/questions'
import { questionOnScreens, runCommand } from '../lessons/stage'
import { hadHelp } from '../record/evidence'
import type { Server } from '../server'
import { roomOf } from './hosting'
import type { Room } from './room'

function lessonOf(store: Store, { classId }: Room) {
  const lesson = openLesson(store, classId)
  return { lesson, isPaused: lesson?.status === 'paused', question: questionOnScreens(store, lesson) }
}

function follow(room: Room, before: ReturnType<typeof lessonOf>, now: ReturnType<typeof lessonOf>): void {
  if (!now.lesson) {
    if (!before.lesson) return
    room.freeEverySeat()
    return room.order(FIRST_ORDERS)
  }
  if (String(now.lesson.absentIds) !== String(before.lesson?.absentIds)) room.freeNames(now.lesson.absentIds)
  // A paused lesson takes no answers, so the screens wait too.
  if (now.isPaused !== before.isPaused) room.order({ isHeld: now.isPaused })
  else if (now.question?.id !== before.question?.id) room.order(now.question ? { isHeld: false } : {})
  else if (now.question?.phase !== before.question?.phase) room.order({})
}

/**
 * Makes a change to a lesson, and then tells this PC's windows and the room's screens. A refusal is news too: the
 * lesson's day may be over.
 */
export function withRoomInStep<Output>(server: Server, change: () => Output): Output {
  const room = roomOf(server)
  const before = room && lessonOf(server.store, room)
  try {
    const output = change()
    if (room && before) follow(room, before, lessonOf(server.store, room))
    return output
  } finally {
    server.tellThisPc('lessonChanged', null)
  }
}

/** The room is part of its class's lesson, so it takes up the open one or starts another, with the projector clear. */
export function joinLesson(server: Server, classId: string, facts: FactKey[]): void {
  const { store } = server
  withRoomInStep(server, () => {
    const lesson = openLesson(store, classId)
    if (!lesson) return startLesson(store, { classId, facts, absentIds: absentToday(store, classId) })
    editLesson(store, lesson.id, { status: 'running' })
    runCommand(store, lesson.id, { type: 'open', activity: null })
  })
}

/** Ends whatever she was leading on the projector. */
function clearStage(server: Server, { id }: Lesson): void {
  withRoomInStep(server, () => runCommand(server.store, id, { type: 'open', activity: null }))
}

export function stopAsking(server: Server): void {
  const room = roomOf(server)
  const { lesson, question } = room ? lessonOf(server.store, room) : {}
  if (lesson && question) clearStage(server, lesson)
}

/** New work for the class ends her question and her call to stop. Uncovering the screens ends a pause. */
export function giveOrders(server: Server, room: Room, changes: Partial<Orders>): void {
  const { lesson, isPaused } = lessonOf(server.store, room)
  if (changes.isHeld === false && isPaused) joinLesson(server, room.classId, [])
  if (changes.lead) stopAsking(server)
  if (changes.wall && lesson) clearStage(server, lesson)
  room.order(changes.lead ? { isFinishing: false, ...changes } : changes)
}

/** A child who sits down while the answer is on show has that help too. */
export function questionFor(store: Store, classId: string, studentIds: string[]): ClassQuestion | null {
  const lesson = openLesson(store, classId)
  const question = questionOnScreens(store, lesson)
  if (!lesson || !question || studentIds.length === 0) return null
  const { id, fact } = question
  const isRevealed = question.phase === 'answer'
  const isNews = (studentId: string) => !hadHelp(store, { studentId, fact: keyOf(fact), day: lesson.day })
  const latecomerIds = isRevealed ? studentIds.filter(isNews) : []
  if (latecomerIds.length > 0) store.transaction(() => showAnswer(store, lesson, question, latecomerIds))

  const answers = answersTo(store, id).filter(({ studentId }) => studentIds.includes(studentId))
  const given = isRevealed && studentIds.length === 1 ? answers[0]?.given : null
  const answeredIds = answers.map(({ studentId }) => studentId)
  return { id, fact, answeredIds, isRevealed, ownAnswer: given ? Number(given) : null }
}
