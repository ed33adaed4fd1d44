import { Problem } from '../../../api/problem'
import type { ChildToSeat, seatRoutes } from '../../../api/routes/seats'
import type { RoomScreen } from '../caller'
import type { Store } from '../database/store'
import type { Context, Handlers } from '../handler'
import { absentToday } from '../lessons/lessons'
import { studentsOf } from '../school/students'

function childrenPresent(store: Store, { server, caller }: Context<RoomScreen>): ChildToSeat[] {
  const absentIds = absentToday(store, caller.classId)
  const elsewhere = server.callers.flatMap((other) =>
    other.kind === 'room' && other !== caller ? other.studentIds : [],
  )
  return studentsOf(store, caller.classId)
    .filter(({ id }) => !absentIds.includes(id))
    .map(({ id, given, avatar }) => ({ id, given, avatar, isAtAnotherScreen: elsewhere.includes(id) }))
}

export const seatHandlers: Handlers<typeof seatRoutes> = {
  'seats.list': (store, _input, context) => childrenPresent(store, context),
  'seats.take'(store, { studentIds }, context) {
    const present = childrenPresent(store, context)
    for (const studentId of studentIds) {
      const child = present.find(({ id }) => id === studentId)
      if (!child) throw new Problem('noSuchStudent')
      if (child.isAtAnotherScreen) throw new Problem('seatTaken', { name: child.given })
    }
    context.caller.studentIds = [...new Set(studentIds)]
  },
}
