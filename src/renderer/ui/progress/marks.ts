import type { Band } from '../../../core/learning/fact-state'
import type { Speed } from '../../../core/learning/speed'

export type MarkName = Band | Speed

/** The side of the square that holds a mark, in the marks' own units. */
export const MARK_SIZE = 16

const outlined = (width: number, d: string) => ({ d, fill: 'none', 'stroke-width': width })
const filled = (width: number, d: string) => ({ d, fill: 'currentColor', 'stroke-width': width })

/**
 * The attributes of each mark's one SVG path, on screen and on paper. It is drawn from its middle in relative steps, so
 * one path can hold many of them.
 */
export const MARKS = {
  secure: outlined(2.6, 'm-5 .5l3.5 3.5 6.5-7.5'),
  'getting-there': filled(0, 'm0-6.25a6.25 6.25 0 0 0 0 12.5a6.25 6.25 0 0 0 0-12.5m.75 1.55a4.76 4.76 0 0 1 0 9.4z'),
  'needs-work': filled(1.5, 'm0-5.2l5.7 10.2h-11.4z'),
  'not-asked': filled(0, 'm-1.85 0a1.85 1.85 0 0 0 3.7 0a1.85 1.85 0 0 0-3.7 0'),
  quick: filled(0.7, 'm.7-6.7l-6.7 8h6l-.7 5.4 6.7-8h-6z'),
  slow: outlined(1.7, 'm-4.7-6.7h9.4m-1.4 0v3.2l-6.6 7v3.2m-1.4 0h9.4m-1.4 0v-3.2l-6.6-7v-3.2'),
} satisfies Record<MarkName, object>

export const isSpeed = (name: MarkName): name is Speed => name === 'quick' || name === 'slow'
