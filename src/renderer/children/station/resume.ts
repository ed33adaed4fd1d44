import { onBeforeRouteLeave, START_LOCATION, useRoute, type Router } from 'vue-router'
import { call } from '../../bridge'
import { useSchool } from '../../ui/stores/school'

const isToday = (timeMs: number) => new Date(timeMs).toDateString() === new Date().toDateString()

/** A station that was running when the app stopped opens again. One that was left on overnight does not. */
export function resumeStation(router: Router): void {
  router.beforeEach(async (to, from) => {
    if (from !== START_LOCATION || to.name !== 'home') return true
    const school = useSchool()
    // If the data cannot be opened, the first screen says why.
    await school.loadOnce().catch(() => undefined)
    const open = school.settings.openStation
    if (!open || !isToday(open.timeMs) || !school.classWithId(open.classId)) return true
    return { name: 'station', params: { classId: open.classId }, query: { back: open.back } }
  })
}

/** Remembers that the station is running, until its page is left. */
export function useOpenStation(classId: string) {
  const school = useSchool()
  const { back } = useRoute().query
  const cutShortId = school.settings.openStation?.gameId

  let isRunning = true

  // A disk that cannot be written to is reported by the first answer, where play can wait for it.
  async function remember(gameId: string | null) {
    if (!isRunning) return
    const openStation = { classId, back: typeof back === 'string' ? back : '/', gameId, timeMs: Date.now() }
    await school.setForPlay({ openStation }).catch(() => undefined)
  }

  onBeforeRouteLeave(() => {
    isRunning = false
    return school.setForPlay({ openStation: null }).catch(() => undefined)
  })

  return {
    remember,
    /** A turn that was interrupted is given again, so its game must not wait on the home screen. */
    async endCutShortGame() {
      if (cutShortId) await call('station.endGame', { gameId: cutShortId }).catch(() => undefined)
    },
  }
}
