import { useComfort } from './stores/comfort'
import { centreOf } from './arrow-keys'
import { afterNextFrame } from './timer'

const TIMING = { duration: 520, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)', fill: 'backwards' } as const

/** Something on the screen that things fly from or to, marked `data-place`. */
function findPlace(place: string): Element | null {
  return useComfort().has('reducedMotion') ? null : document.querySelector(`[data-place="${place}"]`)
}

function offset(from: Element, to: Element): string {
  const [start, end] = [centreOf(from), centreOf(to)]
  return `${end.x - start.x}px ${end.y - start.y}px`
}

/** Brings an element from a place to where it stands. Nothing waits for it. */
export function arriveFrom(element: Element, place: string, delay = 0): void {
  const source = findPlace(place)
  if (!source) return
  const start = { translate: offset(element, source), scale: 0.4, rotate: '-14deg', opacity: 0 }
  element.animate([start, { opacity: 1, offset: 0.2 }, {}], { ...TIMING, delay })
}

/** Sends an element that is otherwise invisible from where it stands to a place. */
export function flyTo(element: Element, place: string, delay = 0): void {
  const target = findPlace(place)
  if (!target) return
  const end = { translate: offset(element, target), scale: 0.35, rotate: '16deg' }
  element.animate([{ opacity: 1 }, { opacity: 1, offset: 0.85 }, end], { ...TIMING, delay, fill: 'none' })
}

/** Draws the eye to something that has changed in its place. */
export function pulse(element: Element | null): void {
  if (!useComfort().has('reducedMotion'))
    afterNextFrame(() => element?.animate([{}, { scale: 1.15, offset: 0.3 }, {}], TIMING))
}
