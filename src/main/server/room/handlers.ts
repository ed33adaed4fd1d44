import type { roomRoutes } from '../../../api/routes/room'
import type { Handlers } from '../handler'
import { adaptersFor, closeRoom, hostedBy, openRoom, requireRoom, urlOf } from './hosting'
import { statusOf } from './status'

export const roomHandlers: Handlers<typeof roomRoutes> = {
  'room.status'(store, _input, { server }) {
    const hosted = hostedBy(server)
    return { adapters: adaptersFor(server), room: hosted && statusOf(store, hosted) }
  },
  'room.open': async (_store, where, { server }) => void (await openRoom(server, 'window', where)),
  'room.close': (_store, _input, { server }) => closeRoom(server),
  'room.order': (_store, changes, { server }) => requireRoom(server).order(changes),
  'room.freeName': (_store, { studentId }, { server }) => requireRoom(server).freeNames([studentId]),
  'room.removeScreen'(_store, { screenNumber }, { server }) {
    const room = requireRoom(server)
    for (const screen of room.screens) if (screen.number === screenNumber) room.remove(screen)
  },
  async 'command.openRoom'(_store, { classId, host, port }, { server }) {
    const hosted = await openRoom(server, 'command', {
      classId,
      host: host ?? adaptersFor(server)[0]?.address ?? '127.0.0.1',
      ports: port === undefined ? undefined : [port],
    })
    return { url: urlOf(hosted), code: hosted.room.code }
  },
}
