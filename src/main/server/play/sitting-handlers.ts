import type { Input } from '../../../api/routes'
import type { sittingRoutes } from '../../../api/routes/sittings'
import type { Store } from '../database/store'
import type { Context, Handlers } from '../handler'
import { requireStartAllowed, requireStepAllowed } from '../room/allowed-work'
import { roomOf } from '../room/hosting'
import { childrenPresent } from '../room/present'
import { resumeSitting, startSitting, stepSitting } from './sitting-referee'
import { welcomeOf } from './sittings'

/** Notes a sitting that a screen in the room is working on, and gives the other children at that screen. */
function atScreen(store: Store, { sittingId, studentId }: Input<'sittings.resume'>, { server, caller }: Context) {
  if (caller.kind !== 'room') return []
  roomOf(server)?.sittingIds.set(studentId, sittingId)
  if (caller.studentIds.length === 1) return []
  return childrenPresent(store, caller.classId)
    .map(({ id }) => id)
    .filter((id) => id !== studentId && caller.studentIds.includes(id))
}

/** The room's orders do not bind a child at the teacher's PC. */
const roomAround = ({ server, caller }: Context) => (caller.kind === 'room' ? roomOf(server) : null)

export const sittingHandlers: Handlers<typeof sittingRoutes> = {
  'sittings.welcome': welcomeOf,
  'sittings.start'(store, input, context) {
    const room = roomAround(context)
    if (room) requireStartAllowed(store, room, input)
    return startSitting(store, input, atScreen(store, input, context))
  },
  'sittings.step'(store, input, context) {
    const room = roomAround(context)
    if (room) requireStepAllowed(store, room, input)
    return stepSitting(store, input, atScreen(store, input, context), room?.orders.isFinishing)
  },
  'sittings.resume': resumeSitting,
}
