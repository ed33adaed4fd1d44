import { nextTick } from 'vue'
import { START_LOCATION, type RouteLocationNormalized, type Router } from 'vue-router'
import { Problem } from '../../../api/problem'
import { call, whenLocked, onEvent } from '../../bridge'
import type { Pages } from '../../pages'
import { unlockDesk } from './unlock'

export const lockPages: Pages = {
  desk: [{ path: 'pin', name: 'lock', component: () => import('./PinPage.vue') }],
}

/** A page of the desk that has started a game gets this long to open it. */
const HANDING_OVER_MS = 1000

const isTeachers = ({ meta }: RouteLocationNormalized) => meta.access === 'teacher'
const isChildrens = (page: RouteLocationNormalized) =>
  !isTeachers(page) && page.meta.access !== 'led' && page.name !== 'print'

/** The screen's half of the PIN. The main process refuses the teacher's routes whatever happens here. */
export function guardPages(router: Router): void {
  async function lockIfChildrens() {
    // The page that is leaving may still have something to save.
    await nextTick()
    if (isChildrens(router.currentRoute.value)) await call('lock.lock')
  }

  async function leaveIfLocked() {
    const { isLocked } = await call('lock.status')
    if (isLocked && isTeachers(router.currentRoute.value)) await router.replace({ name: 'home' })
  }

  router.beforeEach(async (to, from) => {
    if (!isTeachers(to)) return true
    if (from !== START_LOCATION) return unlockDesk()
    // There is no page to stay on. If the data cannot be opened, the first screen says why.
    return (await unlockDesk().catch(() => false)) || { name: 'home' }
  })
  router.afterEach(lockIfChildrens)
  onEvent('locked', () => setTimeout(leaveIfLocked, HANDING_OVER_MS))

  whenLocked(async (sendAgain) => {
    if (await unlockDesk()) return sendAgain().finally(lockIfChildrens)
    await leaveIfLocked()
    throw new Problem('cancelled')
  })
}
