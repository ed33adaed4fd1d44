import type { Reply } from '../../api/bridge'
import { Problem } from '../../api/problem'
import { routes, type RouteName } from '../../api/routes'
import { describeIssue } from '../../api/values'
import { applyLock, needsSoundData, requireAudience, requireOwnChildren } from './access'
import { checkAgain, waitForCheck } from './backups/data-check'
import type { Caller } from './caller'
import type { Store } from './database/store'
import { logFailure } from './failure-log'
import type { Context } from './handler'
import { handlers } from './handlers'
import { asProblem } from './problems'
import type { Server } from './server'

/** The only way in: who calls, may they, is the input sound, run it. A failure becomes the reply. */
export async function dispatch(
  server: Server,
  caller: Caller,
  route: unknown,
  input: unknown,
): Promise<Reply<unknown>> {
  if (!isRouteName(route)) return refusal(new Problem('badRequest', { detail: 'unknown route' }))
  const attempt = async (): Promise<Reply<unknown>> => {
    try {
      return { ok: true, value: await run(route, input, { server, caller }) }
    } catch (error) {
      const problem = asProblem(error)
      if (problem.cause) logFailure(route, problem)
      return refusal(problem)
    }
  }

  const reply = await attempt()
  // Damage also shows as a text that is not JSON, or as a row that is not there.
  if (reply.ok || !['damagedData', 'unexpected'].includes(reply.problem.code)) return reply
  if (await checkAgain(server)) return attempt()
  return server.store.isRefused ? refusal(new Problem('damagedData')) : reply
}

async function run(route: RouteName, input: unknown, context: Context): Promise<unknown> {
  const { server, caller } = context
  requireAudience(route, caller)
  if (needsSoundData(route, caller)) await waitForCheck(server)
  // While a task holds the database, SQLite would block the whole process.
  if (route !== 'jobs.cancel') await server.store.mutex.whenFree()
  applyLock(route, context)

  const checked = routes[route].input.safeParse(input)
  if (!checked.success) throw new Problem('badRequest', { detail: describeIssue(checked.error) })
  requireOwnChildren(route, caller, checked.data)

  const handler = handlers[route] as (store: Store, input: unknown, context: Context) => unknown
  return handler(server.store, checked.data, context)
}

function isRouteName(route: unknown): route is RouteName {
  return typeof route === 'string' && Object.hasOwn(routes, route)
}

function refusal({ data }: Problem): Reply<never> {
  return { ok: false, problem: data }
}
