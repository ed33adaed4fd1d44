import { z } from 'zod'
import type { Student } from '../../core/roster/student'
import { id } from '../values'
import { nothing, route } from './route'

const MOST_AT_A_SCREEN = 4

export const seatRoutes = {
  'seats.list': route('guest', nothing),
  /** These children take the place of any who were at the screen. With none, it is a guest again. */
  'seats.take': route('guest', z.object({ studentIds: z.array(id).max(MOST_AT_A_SCREEN) })),
}

/** All that a guest may see of a child who is present. */
export interface ChildToSeat extends Pick<Student, 'id' | 'given' | 'avatar'> {
  isAtAnotherScreen: boolean
}

export interface SeatOutputs {
  'seats.list': ChildToSeat[]
}
