import type { Bridge, Reply } from '../api/bridge'
import { Problem } from '../api/problem'
import type { Input, Output, RouteName } from '../api/routes'

type Arguments<Name extends RouteName> = Input<Name> extends undefined ? [] : [Input<Name>]
type AfterUnlocking = <Value>(sendAgain: () => Promise<Value>) => Promise<Value>

/** How this page reaches the server. */
export interface Wire extends Pick<Bridge, 'on'> {
  send: (route: RouteName, input: Input<RouteName>) => Promise<Reply<unknown>>
}

let wire: Wire = {
  send: async (route, input) => JSON.parse(await window.tablebrook.call(route, input, 'text')),
  on: (event, listener) => window.tablebrook.on(event, listener),
}
let afterUnlocking: AfterUnlocking | undefined

/** For a browser in the room, which has no preload. */
export function callThrough(other: Wire): void {
  wire = other
}

/** Says what becomes of a call that the PIN has refused. */
export function whenLocked(handler: AfterUnlocking): void {
  afterUnlocking = handler
}

/** Calls the server, and throws a `Problem` if it refuses. A call that needs the PIN asks for it, and carries on. */
export async function call<Name extends RouteName>(route: Name, ...[input]: Arguments<Name>): Promise<Output<Name>> {
  // Vue's proxies cannot cross to the server.
  const plain = input === undefined ? input : JSON.parse(JSON.stringify(input))
  const send = () => wire.send(route, plain) as Promise<Reply<Output<Name>>>
  let reply = await send()
  if (!reply.ok && reply.problem.code === 'locked' && afterUnlocking) reply = await afterUnlocking(send)
  if (!reply.ok) throw new Problem(reply.problem.code, reply.problem.values)
  return reply.value
}

/** Hears what the server tells this screen unasked. Gives a function that stops the listening. */
export const onEvent: Bridge['on'] = (event, listener) => wire.on(event, listener)
