import { isInTextField, onWindow } from './events'

export const DOUBLE_PRESS_MS = 450
const DOUBLE_PRESS_PX = 32

const KEYS_THAT_MAY_REPEAT = /^(Arrow|Tab$|Backspace$)/
const KEYS_THAT_PRESS = ['Enter', ' ']

// Kept across screens, since the second tap lands on the next one.
let lastTap = { timeMs: -Infinity, x: 0, y: 0 }
let lastMeantTap = { ...lastTap, mayRepeat: false }
let lastKey = { timeMs: -Infinity, key: '' }

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function guardClick(event: MouseEvent): void {
  const isFromKeyboard = event.detail === 0
  const button = event.target instanceof Element && event.target.closest('button')
  if (isFromKeyboard || !button) return
  const tap = { timeMs: event.timeStamp, x: event.clientX, y: event.clientY, mayRepeat: 'repeats' in button.dataset }
  const before = 'needsPause' in button.dataset ? lastTap : lastMeantTap
  const isDouble =
    tap.timeMs - before.timeMs < DOUBLE_PRESS_MS && Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_PRESS_PX
  lastTap = tap
  if (isDouble && !(tap.mayRepeat && lastMeantTap.mayRepeat)) swallow(event)
  else lastMeantTap = tap
}

function guardKey(event: KeyboardEvent): void {
  const { key, timeStamp: timeMs } = event
  const isHeld = event.repeat && !KEYS_THAT_MAY_REPEAT.test(key)
  const isDouble = KEYS_THAT_PRESS.includes(key) && key === lastKey.key && timeMs - lastKey.timeMs < DOUBLE_PRESS_MS
  if ((isHeld || isDouble) && !isInTextField(event)) swallow(event)
  else lastKey = { timeMs, key }
}

/**
 * Drops a held key and the second half of a double press, which would answer the next question too.
 * A dropped press does not start the wait again, so a child who keeps on pressing gets through.
 * A button marked `data-repeats`, such as a digit, may be pressed twice. One marked `data-needs-pause` records an answer
 * by itself, such as "I don't know", and takes no tap from a run that began on the screen before.
 */
export function useSteadyHands(): void {
  onWindow('click', guardClick, { capture: true })
  onWindow('keydown', guardKey, { capture: true })
}
