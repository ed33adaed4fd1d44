import { z } from 'zod'
import { orders, type RoomOnWall, type RoomStatus } from '../room'
import { count, id, tableFacts } from '../values'
import { inClass, nothing, route } from './route'

const host = z.string().max(253)
/** In place of the usual ports. 0 takes any that is free. */
const port = count.max(65_535).optional()

export const roomRoutes = {
  'room.status': route('teacher', nothing),
  'room.onWall': route('play', nothing),
  /**
   * Carries on with the class's lesson, or starts one with these facts. In an open room, another class frees every seat,
   * and another host moves the room to that address.
   */
  'room.open': route('teacher', inClass.extend({ host, port, facts: tableFacts.optional() })),
  'room.close': route('teacher', nothing),
  'room.order': route('teacher', orders.partial()),
  'room.freeName': route('teacher', z.object({ studentId: id })),
  'room.removeScreen': route('teacher', z.object({ screenNumber: count })),
  'command.openRoom': route('command', inClass.extend({ host: host.optional(), port })),
}

export interface RoomOutputs {
  'room.status': RoomStatus
  'room.onWall': RoomOnWall | null
  'command.openRoom': { url: string; code: string }
}
