import type { Server as HttpServer, IncomingHttpHeaders } from 'node:http'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Server as SocketServer, type Socket } from 'socket.io'
import type { Reply } from '../../api/bridge'
import { Problem, type ProblemData } from '../../api/problem'
import { admission } from '../../api/room'
import { ROOM_LIMITS } from '../../api/room-limits'
import { dispatch } from '../server/dispatch'
import { asProblem } from '../server/problems'
import type { Link, Room, Screen } from '../server/room/room'
import { salvage } from '../server/salvage'
import type { Server } from '../server/server'

/** A browser names the site whose page is calling. A program that is no browser names none. */
const isOwnOrigin = ({ origin, host }: IncomingHttpHeaders) => origin === undefined || URL.parse(origin)?.host === host

const admissionOf = ({ handshake }: Socket) => admission.safeParse(handshake.auth).data ?? {}

const isWithin = (limit: RateLimiterMemory, key: string) =>
  limit.consume(key).then(
    () => true,
    () => false,
  )

/** A failure of her PC names its folders, and is hers to mend. */
const forChildren = (problem: ProblemData): ProblemData =>
  problem.code === 'unexpected' || 'path' in problem.values ? new Problem('teachersPcFailed').data : problem

/** Even a refusal costs time, so a link that floods is closed, whatever it sends and whether or not it is in. */
function closeIfFlooding(connection: Socket['conn']): void {
  let [sinceMs, count] = [0, 0]
  connection.on('packet', () => {
    const nowMs = performance.now()
    if (nowMs - sinceMs >= 1000) [sinceMs, count] = [nowMs, 0]
    count += 1
    if (count > ROOM_LIMITS.messagesASecond) connection.close(true)
  })
}

/** Makes each browser that gives the code a caller, and passes its calls on. */
export function serveSockets(http: HttpServer, server: Server, room: Room): SocketServer {
  const codeTries = new RateLimiterMemory({ points: ROOM_LIMITS.wrongCodesAMinute, duration: 60 })
  const calls = new RateLimiterMemory({ points: ROOM_LIMITS.callsASecond, duration: 1 })
  const sockets = new SocketServer(http, {
    serveClient: false,
    // Both sides then notice a cut link within four seconds.
    pingInterval: 1000,
    pingTimeout: 3000,
    connectTimeout: 10_000,
    maxHttpBufferSize: ROOM_LIMITS.messageBytes,
    allowRequest: ({ headers }, answer) => answer(null, isOwnOrigin(headers)),
  })

  /** A seat's token is too long to guess, so it gets in even from an address that has been guessing codes. */
  async function check(socket: Socket): Promise<void> {
    const { code, token } = admissionOf(socket)
    if (salvage(() => room.check({ token }))) return
    if (code === undefined) throw new Problem('wrongCode')
    const { address } = socket.handshake
    if (!(await isWithin(codeTries, address))) throw new Problem('tooManyCodes')
    if (code.trim() === room.code) await codeTries.reward(address)
    room.check({ code })
  }

  async function answer(screen: Screen, route: unknown, input: unknown): Promise<Reply<unknown>> {
    if (!(await isWithin(calls, screen.token))) return { ok: false, problem: new Problem('tooManyCalls').data }
    screen.lastCallMs = performance.now()
    // JSON has no undefined, so a route that takes nothing is sent null.
    const reply = await dispatch(server, screen.caller, route, input ?? undefined)
    return reply.ok ? reply : { ok: false, problem: forChildren(reply.problem) }
  }

  sockets.engine.on('connection', closeIfFlooding)

  sockets.use((socket, next) =>
    check(socket).then(
      () => next(),
      (error) => next(Object.assign(new Error(asProblem(error).message), { data: asProblem(error).data })),
    ),
  )

  sockets.on('connection', (socket) => {
    const link: Link = {
      tell: (event, value) => socket.emit(event, value),
      drop: () => socket.disconnect(),
      cut: () => socket.conn.close(true),
      page: admissionOf(socket).page,
    }
    // The room may have filled, or shut its door, since the check.
    const screen = salvage(() => room.admit(admissionOf(socket), link))
    if (!screen) return link.drop()
    socket.on('disconnect', () => room.noteLinkLost(screen, link))
    socket.on('call', async (...parts: unknown[]) => {
      const acknowledge = parts.pop()
      if (typeof acknowledge === 'function') acknowledge(await answer(screen, parts[0], parts[1]))
    })
  })
  return sockets
}
