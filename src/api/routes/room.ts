import { z } from 'zod'
import { orders, type RoomStatus } from '../room'
import { count, id } from '../values'
import { inClass, nothing, route } from './route'

const host = z.string().max(253)

export const roomRoutes = {
  'room.status': route('teacher', nothing),
  /** In an open room, another class frees every seat, and another host moves the room to that address. */
  'room.open': route('teacher', inClass.extend({ host })),
  'room.close': route('teacher', nothing),
  'room.order': route('teacher', orders.partial()),
  'room.freeName': route('teacher', z.object({ studentId: id })),
  'room.removeScreen': route('teacher', z.object({ screenNumber: count })),
  'command.openRoom': route('command', inClass.extend({ host: host.optional(), port: count.max(65_535).optional() })),
}

export interface RoomOutputs {
  'room.status': RoomStatus
  'command.openRoom': { url: string; code: string }
}
