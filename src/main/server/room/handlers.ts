import type { roomRoutes } from '../../../api/routes/room'
import type { Handlers } from '../handler'
import { adaptersFor, closeRoom, hostedBy, openRoom, requireRoom, roomOf, urlOf } from './hosting'
import { giveOrders, joinLesson, stopAsking } from './in-lesson'
import { statusOf, wallOf } from './status'

const only = (port: number | undefined) => (port === undefined ? undefined : [port])

export const roomHandlers: Handlers<typeof roomRoutes> = {
  'room.status'(store, _input, { server }) {
    const hosted = hostedBy(server)
    return { adapters: adaptersFor(server), room: hosted && statusOf(store, hosted) }
  },
  'room.onWall'(store, _input, { server }) {
    const hosted = hostedBy(server)
    return hosted && wallOf(store, hosted)
  },
  async 'room.open'(_store, { classId, host, port, facts = [] }, { server }) {
    if (roomOf(server)?.classId !== classId) stopAsking(server)
    await openRoom(server, 'window', { classId, host, ports: only(port) })
    joinLesson(server, classId, facts)
  },
  async 'room.close'(_store, _input, { server }) {
    try {
      stopAsking(server)
    } finally {
      await closeRoom(server)
    }
  },
  'room.order': (_store, changes, { server }) => giveOrders(server, requireRoom(server), changes),
  'room.freeName'(_store, { studentId }, { server }) {
    const room = requireRoom(server)
    room.freeNames([studentId])
    // Its work and score were someone else's.
    room.sittingIds.delete(studentId)
  },
  'room.removeScreen'(_store, { screenNumber }, { server }) {
    const room = requireRoom(server)
    for (const screen of room.screens) if (screen.number === screenNumber) room.remove(screen)
  },
  async 'command.openRoom'(_store, { classId, host, port }, { server }) {
    const hosted = await openRoom(server, 'command', {
      classId,
      host: host ?? adaptersFor(server)[0]?.address ?? '127.0.0.1',
      ports: only(port),
    })
    return { url: urlOf(hosted), code: hosted.room.code }
  },
}
