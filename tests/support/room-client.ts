import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { ROOM_LIMITS } from '../../src/api/room-limits'
import { rightAnswerIn, typing } from './sitting-views'

/**
 * A scripted screen. Resolves once it is in, and rejects with the room's problem if it is refused.
 * One that `isPatient` calls no faster than the room allows.
 */
export async function joinRoom(url, auth, { isPatient = false, ...options } = {}) {
  const socket = io(url, { auth, forceNew: true, reconnection: false, transports: ['websocket'], ...options })
  /** All that the room has sent it. */
  const heard = []
  socket.onAny((...event) => heard.push(event))
  await new Promise((resolve, reject) => {
    socket.once('connect', resolve)
    socket.once('connect_error', (error) => (socket.close(), reject(new Error(error.data?.code ?? 'unreachable'))))
  })

  async function reply(route, input?) {
    if (isPatient) await setTimeout(1000 / ROOM_LIMITS.callsASecond + 10)
    const answer = await socket.emitWithAck('call', route, input)
    heard.push(answer)
    return answer
  }

  async function call(route, input?) {
    const { ok, value, problem } = await reply(route, input)
    if (!ok) throw new Error(problem.code)
    return value
  }

  async function sit(classId, studentId, choice = { activity: 'practice', isAtStation: false }) {
    const own = { studentId, sittingId: randomUUID() }
    const sitting = {
      screen: await call('sittings.start', { ...own, classId, choice }),
      stepOf: (action) => ({ ...own, number: sitting.screen.number + 1, action, secondsAtWork: 0 }),
      send: async (action) => (sitting.screen = await call('sittings.step', sitting.stepOf(action))),
      /** Types the right answer, or one that is off by so much. */
      answer: (offBy = 0) => sitting.send(typing(rightAnswerIn(sitting.screen.view) + offBy)),
      async warmUp() {
        while (sitting.screen.view.part === 'warm-up') await sitting.answer()
        return sitting
      },
    }
    return sitting
  }

  return {
    socket,
    heard,
    call,
    sit,
    refusal: async (route, input?) => (await reply(route, input)).problem?.code,
    seat: async (...studentIds) => (await call('seats.take', { studentIds })).token,
    dropped: new Promise((resolve) => socket.once('disconnect', resolve)),
  }
}
