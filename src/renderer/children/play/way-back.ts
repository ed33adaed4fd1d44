import { useRoute, useRouter } from 'vue-router'
import { call } from '../../bridge'

/** The way out of an activity: to the page that opened it, if that left its path as `back`, and otherwise home. */
export function useWayBack() {
  const [route, router] = [useRoute(), useRouter()]
  const path = typeof route.query.back === 'string' ? route.query.back : '/'
  const leadsToDesk = router.resolve(path).meta.access === 'teacher'
  const goBack = () => router.push(path)

  /** Children who cannot open the desk go home instead. Only the station is the teacher's to stop. */
  async function leave() {
    const isBarred = leadsToDesk && route.name !== 'station' && (await call('lock.status')).isLocked
    return isBarred ? router.push('/') : goBack()
  }

  return { leadsHome: path === '/', leadsToDesk, goBack, leave }
}
