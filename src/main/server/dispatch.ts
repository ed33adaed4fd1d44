import type { WebContents } from 'electron'
import type { Reply } from '../../api/bridge'
import { Problem } from '../../api/problem'
import type { RouteName } from '../../api/routes'
import { firstScreenHandlers, isForFirstScreen } from './first-screen'
import { logFailure } from './failure-log'
import { asProblem } from './problems'
import type { Store } from './database/store'

/** The schemas and handlers are most of the main process's code, and the first screen does not wait for them. */
let loadingRoutes: Promise<typeof import('./run-route')> | undefined

/** Runs a call. A failure becomes the reply. */
export async function answerCall(
  store: Store,
  sender: WebContents,
  route: unknown,
  inputJson: unknown,
): Promise<Reply<unknown>> {
  if (!loadingRoutes && isForFirstScreen(route) && inputJson === undefined)
    return replyTo(route, store, () => firstScreenHandlers[route](store))
  const { isRouteName, runRoute } = await (loadingRoutes ??= import('./run-route'))
  if (!isRouteName(route)) return { ok: false, problem: new Problem('badRequest', { detail: 'unknown route' }).data }
  return replyTo(route, store, () => runRoute(route, inputJson, store, sender))
}

async function replyTo(route: RouteName, store: Store, run: () => unknown, isRetry = false): Promise<Reply<unknown>> {
  try {
    // While a worker holds the database, SQLite would block the whole window.
    if (route !== 'jobs.cancel') await store.mutex.whenFree()
    return { ok: true, value: await run() }
  } catch (error) {
    const problem = asProblem(error)
    if (problem.cause) logFailure(route, problem)
    // Damage also shows as a text that is not JSON, or as a row that is not there.
    if (!isRetry && ['damagedData', 'unexpected'].includes(problem.data.code)) {
      const { checkAgain } = await import('./backups/data-check')
      if (await checkAgain(store)) return replyTo(route, store, run, true)
      if (store.isRefused) return { ok: false, problem: new Problem('damagedData').data }
    }
    return { ok: false, problem: problem.data }
  }
}
