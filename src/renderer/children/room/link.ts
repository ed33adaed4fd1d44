import { io } from 'socket.io-client'
import { v4 as newId } from 'uuid'
import { ref, shallowRef } from 'vue'
import { Problem, type ProblemData } from '../../../api/problem'
import type { Admission } from '../../../api/room'
import type { Wire } from '../../bridge'
import { browserStorage } from '../../ui/storage'

const TOKEN = 'seat'
const SLOW_MS = 1000

/** `out` needs the code. `cut-off` has been in, and keeps trying by itself. */
export const linkState = ref<'out' | 'joining' | 'in' | 'cut-off'>('out')
/** Why the last code was refused. */
export const refusal = shallowRef<Problem | null>(null)
/** Counts the times that the link has come up. Events are lost while it is down, so each is a reason to look again. */
export const arrivals = ref(0)
/** How many calls have been on their way for long enough to be noticed. */
export const slowCalls = ref(0)

const page = newId()
let code: string | undefined
let token = browserStorage.get(TOKEN)

export function keepToken(next: string | null): void {
  token = next ?? undefined
  browserStorage.set(TOKEN, next)
}

const socket = io({
  autoConnect: false,
  auth: (give) => give({ code, token, page } satisfies Admission),
  // It starts by polling, since a filter may leave a WebSocket hanging. Once one has worked, that is tried first.
  rememberUpgrade: true,
  // A request that hangs would hold one of the browser's six connections for good.
  requestTimeout: 10_000,
  reconnectionDelay: 500,
  reconnectionDelayMax: 2000,
  timeout: 4000,
})

export function join(typedCode: string): void {
  code = typedCode
  refusal.value = null
  linkState.value = 'joining'
  socket.connect()
}

function goOut(why: Problem | null): void {
  code = undefined
  refusal.value = why
  linkState.value = 'out'
  socket.disconnect()
}

socket.on('connect', () => {
  linkState.value = 'in'
  arrivals.value += 1
})

socket.on('disconnect', (reason) => {
  if (socket.active) linkState.value = 'cut-off'
  else if (reason === 'io server disconnect') goOut(new Problem('sentOut'))
})

socket.on('connect_error', ({ data }: Error & { data?: ProblemData }) => {
  const hasTypedCode = linkState.value === 'joining' && code !== undefined
  if (!data) return hasTypedCode && goOut(new Problem('cannotReachRoom'))
  keepToken(null)
  goOut(hasTypedCode ? new Problem(data.code, data.values) : null)
})

if (token) {
  linkState.value = 'joining'
  socket.connect()
}

function whenLinked(): Promise<void> {
  return new Promise((resolve) => (socket.connected ? resolve() : socket.once('connect', resolve)))
}

/** A call that a cut link swallowed is sent again. The server saves a step once, however often it arrives. */
const sendUntilAnswered: Wire['send'] = async (route, input) => {
  for (;;) {
    await whenLinked()
    const [sent] = await Promise.allSettled([socket.emitWithAck('call', route, input)])
    if (sent.status === 'fulfilled') return sent.value
  }
}

export const wire: Wire = {
  async send(route, input) {
    let isSlow = false
    const timer = window.setTimeout(() => ((isSlow = true), (slowCalls.value += 1)), SLOW_MS)
    const reply = await sendUntilAnswered(route, input)
    window.clearTimeout(timer)
    if (isSlow) slowCalls.value -= 1
    return reply
  },
  on(event, listener) {
    socket.on<string>(event, listener)
    return () => void socket.off<string>(event, listener)
  },
}
