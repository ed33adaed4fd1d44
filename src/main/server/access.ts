import type { WebContents } from 'electron'
import { Problem } from '../../api/problem'
import { routes, type RouteName } from '../../api/routes'
import { deskLock } from './lock/desk-lock'
import type { Store } from './database/store'
import { lockWindows } from '../desktop/lock-windows'
import { isBeingPrinted } from '../desktop/printing'

/** Each of these means that children are at the keys, whatever the screen has said. */
const HANDED_TO_CHILDREN = new Set<RouteName>([
  'games.start',
  'games.saveMove',
  'sittings.learner',
  'sittings.saveStep',
  'sittings.saveTyping',
  'sittings.welcome',
  'sittings.start',
  'sittings.step',
  'sittings.resume',
  'station.noteCall',
])

/** The other routes of play that write. The check holds the data's lock, and SQLite would freeze the window to wait. */
const WRITING = new Set<RouteName>(['settings.setForPlay', 'station.endGame', 'projector.setGame'])

/** Whether the route gives results, writes or trusts the PIN, and so must wait until the data has been checked. */
export function needsSoundData(route: RouteName): boolean {
  const trustsPin = /^(rescue|lock)\.(?!lock$)/.test(route)
  return routes[route].access === 'teacher' || HANDED_TO_CHILDREN.has(route) || WRITING.has(route) || trustsPin
}

/** Comes before every call: refuses the teacher's routes while the desk is locked, and locks it as children take over. */
export function admit(route: RouteName, store: Store, sender: WebContents): void {
  if (HANDED_TO_CHILDREN.has(route)) lockWindows()
  if (routes[route].access === 'play' || isBeingPrinted(sender)) return
  if (deskLock.isLocked(store)) throw new Problem('locked')
}
