import { useRoute, useRouter } from 'vue-router'

/** The way out of an activity: to the page that opened it, if that left its path as `back`, and otherwise home. */
export function useWayBack() {
  const router = useRouter()
  const { back } = useRoute().query
  const path = typeof back === 'string' ? back : '/'
  return { leadsHome: path === '/', leave: () => router.push(path) }
}
