import { Problem } from '../api/problem'
import type { Input, Output, RouteName } from '../api/routes'

type Arguments<Name extends RouteName> = Input<Name> extends undefined ? [] : [Input<Name>]

/** Calls the main process, and throws a `Problem` if it refuses. */
export async function call<Name extends RouteName>(route: Name, ...[input]: Arguments<Name>): Promise<Output<Name>> {
  // Vue's proxies cannot cross to another process.
  const plainInput = input === undefined ? undefined : JSON.parse(JSON.stringify(input))
  const reply = await window.tablebrook.call(route, plainInput)
  if (!reply.ok) throw new Problem(reply.problem.code, reply.problem.values)
  return reply.value
}
