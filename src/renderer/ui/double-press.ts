import { keyOf } from '../../core/keys'
import { DOUBLE_PRESS_MS } from './steady-hands'

const doubles = new WeakSet<KeyboardEvent>()
let first = { key: '', timeMs: -Infinity }

/** Hears every key before any page does, since the second half of a double press often lands on the next page. */
export function noteKey(event: KeyboardEvent): void {
  const [key, timeMs] = [keyOf(event), event.timeStamp]
  if (key === first.key && timeMs - first.timeMs < DOUBLE_PRESS_MS) doubles.add(event)
  else first = { key, timeMs }
}

/** Whether the same key came a moment ago, with no other in between. */
export function isDoublePress(event: KeyboardEvent): boolean {
  return doubles.has(event)
}
