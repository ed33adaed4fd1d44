import { z } from 'zod'
import type { Student } from '../../core/roster/student'
import type { Scene } from '../room'
import { ROOM_LIMITS } from '../room-limits'
import { id } from '../values'
import { nothing, route } from './route'

export const seatRoutes = {
  'seats.list': route('guest', nothing),
  'seats.scene': route('guest', nothing),
  /** These children take the place of any who were at the screen. With none, it is a guest again. */
  'seats.take': route('guest', z.object({ studentIds: z.array(id).max(ROOM_LIMITS.childrenAtAScreen) })),
}

/** All that a guest may see of a child who is present. */
export interface ChildToSeat extends Pick<Student, 'id' | 'given' | 'avatar'> {
  /** Of the family name, for a child who shares their given name. Otherwise empty. */
  initial: string
  isAtAnotherScreen: boolean
}

export interface SeatOutputs {
  'seats.list': ChildToSeat[]
  'seats.scene': Scene
  /** The token brings the screen back to its seats with no code. */
  'seats.take': { token: string | null }
}
