import type { WebContents } from 'electron'
import { Problem } from '../../api/problem'
import { routes, type Input, type RouteName } from '../../api/routes'
import { describeIssue } from '../../api/values'
import { handlers } from './handlers'
import type { Store } from './database/store'
import { admit, needsSoundData } from './access'
import { isBeingPrinted } from '../desktop/printing'
import { waitForCheck, whenChecked } from './backups/data-check'

export function isRouteName(route: unknown): route is RouteName {
  return typeof route === 'string' && Object.hasOwn(routes, route)
}

/** Checks a call against its route, and runs it. */
export async function runRoute<Name extends RouteName>(
  route: Name,
  inputJson: unknown,
  store: Store,
  sender: WebContents,
) {
  // A page that is being printed was asked for by one that has waited, or by a command.
  if (!isBeingPrinted(sender)) {
    if (needsSoundData(route)) await waitForCheck(store).then(() => store.mutex.whenFree())
    else void whenChecked(store)
  }
  admit(route, store, sender)
  const checked = routes[route].input.safeParse(typeof inputJson === 'string' ? JSON.parse(inputJson) : undefined)
  if (!checked.success) throw new Problem('badRequest', { detail: describeIssue(checked.error) })
  return handlers[route](store, checked.data as Input<Name>, sender)
}
