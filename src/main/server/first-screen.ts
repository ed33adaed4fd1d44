import { app } from 'electron'
import type { SchoolClass } from '../../api/records'
import type { RouteName, routes } from '../../api/routes'
import type { nothing } from '../../api/routes/route'
import { deskLock } from './lock/desk-lock'
import { readComforts } from './school/comforts'
import { listRosters } from './school/roster'
import { readSettings } from './school/settings'
import type { Store } from './database/store'
import { lockWindows } from '../desktop/lock-windows'

/** The children's screens need only those who can play. */
function forChildren(schoolClass: SchoolClass): SchoolClass {
  return { ...schoolClass, students: schoolClass.isArchived ? [] : schoolClass.students, removedStudents: [] }
}

/** Routes that need no PIN and take no input, and so have nothing to be checked. */
type OpenRoute = {
  [Name in RouteName]: (typeof routes)[Name] extends { access: 'play'; input: typeof nothing } ? Name : never
}[RouteName]

/** All that is called before the first frame. They are answered before the schemas have loaded. */
export const firstScreenHandlers = {
  'classes.list': (store: Store) =>
    deskLock.isLocked(store) ? listRosters(store).map(forChildren) : listRosters(store),
  'settings.get': (store: Store) => readSettings(store, app.getLocaleCountryCode()),
  'comfort.list': readComforts,
  'lock.lock': lockWindows,
} satisfies Partial<Record<OpenRoute, unknown>>

export function isForFirstScreen(route: unknown): route is keyof typeof firstScreenHandlers {
  return typeof route === 'string' && Object.hasOwn(firstScreenHandlers, route)
}
