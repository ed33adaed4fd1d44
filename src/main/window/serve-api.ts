import { ipcMain, type WebContents } from 'electron'
import { CHANNEL, type Reply } from '../../api/bridge'
import { Problem } from '../../api/problem'
import { routes, type Input, type RouteName } from '../../api/routes'
import { describeIssue } from '../../api/values'
import { handlers } from '../handlers'
import { logFailure } from '../log'
import { asProblem } from '../problems'
import type { Store } from '../storage/store'
import { admit } from './access'
import { isOurPage } from './pages'

/** Answers the page's calls. The store is asked for at each call, so a failure to open it reaches the screen. */
export function serveApi(getStore: () => Store): void {
  ipcMain.handle(CHANNEL, async (event, route: unknown, input: unknown): Promise<Reply<unknown>> => {
    try {
      if (!isOurPage(event.senderFrame?.url ?? '')) throw new Problem('badRequest', { detail: 'unknown sender' })
      if (!isRouteName(route)) throw new Problem('badRequest', { detail: 'unknown route' })
      return { ok: true, value: await handle(route, input, getStore(), event.sender) }
    } catch (error) {
      const problem = asProblem(error)
      if (problem.cause && isRouteName(route)) logFailure(route, problem)
      return { ok: false, problem: problem.data }
    }
  })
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
