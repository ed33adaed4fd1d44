import { useRoute, type RouteLocationRaw } from 'vue-router'

/** A lesson names the page to return to in `back`, and paper's pages hand that on to each other. */
export function usePaperLinks() {
  const route = useRoute()
  return (name: string, params = {}, query = {}): RouteLocationRaw => ({
    name,
    params,
    query: { back: route.query.back, ...query },
  })
}
