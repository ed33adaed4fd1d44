import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { studentIdsOf } from '../../../core/games/players'
import type { Choice } from '../../../core/sittings/sitting'
import type { Store } from '../database/store'
import { openLesson } from '../lessons/lessons'
import { questionOnScreens } from '../lessons/stage'
import { findOpenSitting } from '../play/open-sittings'
import type { Room } from './room'

type Activity = Choice['activity']

function isLedTo(room: Room, studentId: string, activity?: Activity): boolean {
  const lead = room.leadOf(studentId)
  if (lead === 'free') return activity !== 'probe'
  return lead === (activity === 'animals' ? 'learn' : activity)
}

/**
 * A screen sends one step at a time, and waits for the reply. So after each order, one step of a child's may have been
 * on its way already. That one is taken, however late and however often it comes, and no other.
 */
function requireAttention(store: Store, room: Room, studentId: string, step: string, isLed: boolean): void {
  if (isLed && !room.orders.isHeld && !questionOnScreens(store, openLesson(store, room.classId))) return
  if ((room.lateSteps.get(studentId) ?? step) !== step) throw new Problem('notNow')
  room.lateSteps.set(studentId, step)
}

export function requireStartAllowed(store: Store, room: Room, input: Input<'sittings.start'>): void {
  const { studentId, sittingId, choice } = input
  if (room.orders.isFinishing || !isLedTo(room, studentId, choice.activity)) throw new Problem('notNow')
  requireAttention(store, room, studentId, sittingId, true)
}

/** A screen deals a game of its own only in free choice. */
export function requireDealAllowed(room: Room, { players }: Input<'games.deal'>): void {
  const isFree = studentIdsOf(players).every((studentId) => isLedTo(room, studentId))
  if (room.orders.isFinishing || !isFree) throw new Problem('notNow')
}

/** A pause is how a screen obeys, so it is always taken. */
export function requireStepAllowed(store: Store, room: Room, input: Input<'sittings.step'>): void {
  const { studentId, sittingId, number, action } = input
  if (action.type === 'pause') return
  const isLed = isLedTo(room, studentId, findOpenSitting(store, sittingId)?.state.activity)
  requireAttention(store, room, studentId, `${sittingId} ${number}`, isLed)
}
