import { Problem } from '../../api/problem'
import { routes, type RouteName } from '../../api/routes'
import type { Caller } from './caller'
import type { Desktop } from './desktop'
import type { Context } from './handler'

/** Each of these means that children are at the keys, whatever the screen has said. */
const HANDED_TO_CHILDREN = new Set<RouteName>([
  'games.deal',
  'games.move',
  'games.hurry',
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
const WRITING = new Set<RouteName>([
  'settings.setForPlay',
  'station.endGame',
  'projector.setGame',
  'seats.answer',
  'tables.own',
  'tables.playAgain',
])

const isPrinting = (caller: Caller) => caller.kind === 'window' && caller.desktop.printout !== null

/** Whether the call gives results, writes or trusts the PIN, and so must wait until the data has been checked. */
export function needsSoundData(route: RouteName, caller: Caller): boolean {
  // A page that is being printed was asked for by a caller that has waited.
  if (isPrinting(caller)) return false
  const isTeachers = ['teacher', 'command'].includes(routes[route].audience)
  return isTeachers || HANDED_TO_CHILDREN.has(route) || WRITING.has(route) || /^(rescue|lock)\.(?!lock$)/.test(route)
}

/** Whether a caller of this kind could ever call the route. The PIN is looked at later. */
export function requireAudience(route: RouteName, caller: Caller): void {
  const isSeated = caller.kind === 'room' && caller.studentIds.length > 0
  const isAllowed = {
    guest: caller.kind === 'room',
    seated: caller.kind !== 'room' || isSeated,
    play: caller.kind !== 'room',
    teacher: caller.kind !== 'room',
    command: caller.kind === 'command',
  }[routes[route].audience]
  if (!isAllowed) throw new Problem('notAllowed')
}

/** Refuses the teacher's routes while the caller's lock is shut, and shuts it as children take over. */
export function applyLock(route: RouteName, context: Context): void {
  if (HANDED_TO_CHILDREN.has(route)) lockDesk(context)
  if (['teacher', 'command'].includes(routes[route].audience) && !isTeacher(context)) throw new Problem('locked')
}

export function isTeacher({ server, caller }: Context): boolean {
  return caller.kind !== 'room' && (isPrinting(caller) || !caller.lock.isLocked(server.store))
}

export function lockDesk({ server, caller }: Context): void {
  if (caller.kind === 'room' || !caller.lock.lock()) return
  for (const other of server.callers)
    if (other.kind !== 'room' && other.lock === caller.lock) other.tell('locked', null)
}

/** A screen in the room acts only for the children whom it has seated. The teacher's PC acts for any. */
export function mayActFor(caller: Caller, studentId: string): boolean {
  return caller.kind !== 'room' || caller.studentIds.includes(studentId)
}

/** Covers the class and children that any input names. A handler checks what it finds by an id, such as a game. */
export function requireOwnChildren(route: RouteName, caller: Caller, input: unknown): void {
  if (caller.kind !== 'room' || routes[route].audience !== 'seated') return
  const named: { classId?: string | null; studentId?: string; studentIds?: string[] } = Object(input)
  const isOwnClass = (named.classId ?? caller.classId) === caller.classId
  const studentIds = [named.studentId ?? [], named.studentIds ?? []].flat()
  if (!isOwnClass || !studentIds.every((id) => mayActFor(caller, id))) throw new Problem('notAllowed')
}

/** For a route that opens a dialog, prints or uses the projector. */
export function desktopOf({ caller }: Context): Desktop {
  if (caller.kind !== 'window') throw new Problem('notAllowed')
  return caller.desktop
}
