import { Problem } from '../../../api/problem'
import { FIRST_ORDERS } from '../../../api/room'
import type { ChildToSeat, seatRoutes } from '../../../api/routes/seats'
import type { RoomScreen } from '../caller'
import type { Store } from '../database/store'
import type { Context, Handlers } from '../handler'
import { answerQuestion } from '../lessons/everyone'
import { languagesForScreen } from '../school/languages'
import { roomOf } from './hosting'
import { questionFor } from './in-lesson'
import { childrenPresent } from './present'

/** A child whose screen is cut off may sit down at another: its battery may be flat. */
function childrenToSeat(store: Store, { server, caller }: Context<RoomScreen>): ChildToSeat[] {
  const isCutOff = (other: RoomScreen) => roomOf(server)?.screenOf(other)?.link === null
  const elsewhere = server.callers.flatMap((other) =>
    other.kind === 'room' && other !== caller && !isCutOff(other) ? other.studentIds : [],
  )
  return childrenPresent(store, caller.classId).map(({ id, given, family, avatar }) => ({
    id,
    given,
    initial: family,
    avatar,
    isAtAnotherScreen: elsewhere.includes(id),
  }))
}

export const seatHandlers: Handlers<typeof seatRoutes> = {
  'seats.list': (store, _input, context) => childrenToSeat(store, context),
  'seats.scene'(store, _input, { server, caller }) {
    const { lead, ownLeads, isHeld, isFinishing, isMuted } = roomOf(server)?.orders ?? FIRST_ORDERS
    const presentIds = childrenPresent(store, caller.classId).map(({ id }) => id)
    const seats = caller.studentIds
      .filter((id) => presentIds.includes(id))
      .map((studentId) => ({ studentId, lead: ownLeads[studentId] ?? lead }))
    const question = questionFor(
      store,
      caller.classId,
      seats.map(({ studentId }) => studentId),
    )
    const languages = { ...languagesForScreen(store, caller.studentIds), pc: server.region.languages() }
    return { seats, question, languages, isHeld, isFinishing, isMuted }
  },
  'seats.leaveSitting'(_store, { sittingId }, { server, caller }) {
    const sittingIds = roomOf(server)?.sittingIds
    for (const id of caller.studentIds) if (sittingIds?.get(id) === sittingId) sittingIds.delete(id)
  },
  'seats.answer'(store, input, { caller }) {
    if (caller.kind !== 'room') throw new Problem('notAllowed')
    answerQuestion(store, caller.classId, input)
  },
  'seats.take'(store, input, context) {
    const { server, caller } = context
    const studentIds = [...new Set(input.studentIds)]
    const present = childrenToSeat(store, context)
    for (const studentId of studentIds) {
      const child = present.find(({ id }) => id === studentId)
      if (!child) throw new Problem('noSuchStudent')
      if (child.isAtAnotherScreen) throw new Problem('seatTaken', { name: child.given })
    }
    const room = roomOf(server)
    if (room) room.seat(caller, studentIds)
    else caller.studentIds = studentIds
    return { token: (studentIds.length > 0 && room?.screenOf(caller)?.token) || null }
  },
}
