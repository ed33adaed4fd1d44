import { z } from 'zod'
import { LARGEST_TYPED_NUMBER } from '../../core/facts/fact'
import type { Student } from '../../core/roster/student'
import type { Scene } from '../room'
import { ROOM_LIMITS } from '../room-limits'
import { count, id } from '../values'
import { nothing, route } from './route'

export const seatRoutes = {
  'seats.list': route('guest', nothing),
  'seats.scene': route('guest', nothing),
  /** These children take the place of any who were at the screen. With none, it is a guest again. */
  'seats.take': route('guest', z.object({ studentIds: z.array(id).max(ROOM_LIMITS.childrenAtAScreen) })),
  /** The screen has gone from a sitting before its end, so her page stops saying that the child is at it. */
  'seats.leaveSitting': route('guest', z.object({ sittingId: id })),
  /** To a question of Everyone answers. A child's first answer stands, and the reply tells nothing of its mark. */
  'seats.answer': route(
    'seated',
    z.object({
      studentId: id,
      questionId: id,
      given: z.union([count.max(LARGEST_TYPED_NUMBER), z.literal('dont-know')]),
    }),
  ),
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
