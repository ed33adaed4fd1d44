import type { WebContents } from 'electron'
import type { Reply } from '../../api/bridge'
import { Problem } from '../../api/problem'
import { routes, type Input, type RouteName } from '../../api/routes'
import { describeIssue } from '../../api/values'
import { handlers } from '../handlers'
import { logFailure } from '../log'
import { asProblem } from '../problems'
import type { Store } from '../storage/store'
import { admit } from './access'

/** Checks a call against its route, and runs it. A failure becomes the reply. */
export async function answerCall(
  store: Store,
  sender: WebContents,
  route: unknown,
  input: unknown,
): Promise<Reply<unknown>> {
  try {
    if (!isRouteName(route)) throw new Problem('badRequest', { detail: 'unknown route' })
    return { ok: true, value: await handle(route, input, store, sender) }
  } catch (error) {
    const problem = asProblem(error)
    if (problem.cause && isRouteName(route)) logFailure(route, problem)
    return { ok: false, problem: problem.data }
  }
}

function isRouteName(route: unknown): route is RouteName {
  return typeof route === 'string' && Object.hasOwn(routes, route)
}

async function handle<Name extends RouteName>(route: Name, input: unknown, store: Store, sender: WebContents) {
  // While a worker holds the database, SQLite would block the whole window.
  if (route !== 'jobs.cancel') await store.turns.whenFree()
  admit(route, store, sender)
  const checked = routes[route].input.safeParse(input)
  if (!checked.success) throw new Problem('badRequest', { detail: describeIssue(checked.error) })
  return handlers[route](store, checked.data as Input<Name>, sender)
}
