import { Problem } from '../../src/api/problem'
import { runHere } from '../../src/main/server/background/run-here'
import { dispatch } from '../../src/main/server/dispatch'
import { Server } from '../../src/main/server/server'

const asSent = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)))

/** A server on a real store, whose callers go through dispatch as those of a window, a command or a browser would. */
export function serve(store) {
  const { dataDir } = store
  const server = new Server({
    store,
    folder: { home: dataDir, dataDir, beside: null, ownCopy: dataDir, openOn: null },
    runTask: (order, job) => runHere(order, job, store.now),
    vault: { seal: (text) => Buffer.from(text).reverse(), open: (sealed) => sealed.reverse().toString() },
    region: { country: () => 'GB', locale: () => 'en-GB', languages: () => ['en-GB'] },
  })

  function connect(details) {
    const events = []
    const caller = server.connect({ ...details, tell: (name, value) => events.push([name, asSent(value)]) })
    const reply = async (route, input?) => asSent(await dispatch(server, caller, route, asSent(input)))
    return {
      caller,
      events,
      /** Gives the route's output, or throws its problem. */
      async call(route, input?) {
        const { ok, value, problem } = await reply(route, input)
        if (!ok) throw new Problem(problem.code, problem.values)
        return value
      },
      /** Gives the code of the route's problem, if it has one. */
      refusal: async (route, input?) => (await reply(route, input)).problem?.code,
    }
  }

  return {
    server,
    /** The test gives whichever of the desktop's dialogs it needs. */
    window: (desktop = {}, lock = server.newLock()) =>
      connect({ kind: 'window', lock, desktop: { printout: null, ...desktop } }),
    command() {
      const output = []
      return {
        ...connect({ kind: 'command', lock: server.newLock(), print: async (text) => output.push(text) }),
        output,
      }
    },
    /** A browser in the room: a guest, or seated if it has children. */
    screen: (classId, ...studentIds) => connect({ kind: 'room', classId, studentIds }),
  }
}
