import { onTestFinished } from 'vitest'
import { Problem } from '../../src/api/problem'
import { dispatch } from '../../src/main/server/dispatch'
import { closeRoom, hostRoomsWith, resumeRoom, roomOf } from '../../src/main/server/room/hosting'
import { sitAtTable } from './pairs-player'
import { openSchool } from './school'
import { serve } from './server'

/** A room with no sockets, so that a test can fake the timers. */
function host(store) {
  const { server, window } = serve(store)
  hostRoomsWith(server, async () => ({ port: 7856, close: async () => undefined }))
  onTestFinished(async () => (await closeRoom(server), server.close()))
  return { server, desk: window() }
}

/** A class of so many, with some at screens: `[[0, 1], [2]]` seats the first two together. */
export async function roomOfScreens(size, seating) {
  const school = openSchool()
  const names = Array.from(
    { length: size },
    (_, index) => `Child${'abcdefghij'[index % 10]}${'xyzw'[Math.floor(index / 10)]}`,
  )
  const { classId, ids } = school.addClass('Otters', names)
  const pc = host(school.store)
  await pc.desk.call('room.open', { classId, host: '127.0.0.1' })

  async function addScreen(children) {
    /** All that it has been sent. */
    const heard = []
    const listeners = []
    let screen
    const link = {
      tell(event, value) {
        heard.push(structuredClone(value))
        if (event === 'gameChanged') for (const listener of listeners) listener(heard.at(-1))
      },
      drop: () => undefined,
    }
    const client = {
      heard,
      socket: { on: (_event, listener) => listeners.push(listener) },
      connect: () =>
        void (screen = roomOf(pc.server).admit({ code: roomOf(pc.server).code, token: screen?.token }, link)),
      cutOff: () => roomOf(pc.server).noteLinkLost(screen, link),
      async call(route, input?) {
        const reply = await dispatch(pc.server, screen.caller, route, input)
        if (!reply.ok) throw new Problem(reply.problem.code, reply.problem.values)
        heard.push(structuredClone(reply.value))
        return heard.at(-1)
      },
      refusal: (route, input?) =>
        client.call(route, input).then(
          () => undefined,
          ({ data }) => data.code,
        ),
      seat: (some) => client.call('seats.take', { studentIds: some.map((child) => ids[child]) }),
    }
    client.connect()
    await client.seat(children)
    return client
  }

  const screens = []
  for (const children of seating) screens.push(await addScreen(children))
  const typed = new Map()
  return {
    ...school,
    pc,
    classId,
    ids,
    screens,
    typed,
    addScreen,
    order: (changes) => pc.desk.call('room.order', changes),
    sit: (some = screens) => Promise.all(some.map((screen) => sitAtTable(screen, typed))),
    /** The children at each table, by their places in the class. */
    async tables() {
      const { tables } = await pc.desk.call('tables.list')
      return tables.map((table) => table.screens.flat().map((id) => ids.indexOf(id)))
    },
    /** The host dies with no goodbye, and starts again. */
    async restart() {
      pc.server.close()
      Object.assign(pc, host(school.store))
      await resumeRoom(pc.server)
      for (const screen of screens) screen.connect()
    },
    logOf: (child) =>
      school.store
        .all('SELECT kind, given FROM answers WHERE student_id = ? ORDER BY rowid', ids[child])
        .map(({ kind, given }) => [kind, given]),
  }
}
