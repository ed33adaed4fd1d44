import { call } from './bridge'

/** A page that loads in a minimised window is not painted. */
const LONGEST_WAIT_MS = 1000

const firstPaint = new Promise((resolve) => {
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined)
  }).observe({ type: 'paint', buffered: true })
  setTimeout(resolve, LONGEST_WAIT_MS)
})

/** For what the first frame does without. The main process loads most of its code for such a call, and holds that frame up. */
export const callAfterFirstPaint: typeof call = async (route, ...input) => {
  await firstPaint
  return call(route, ...input)
}
