import { isInTextField, onWindow } from './events'

export const DOUBLE_PRESS_MS = 450
const DOUBLE_PRESS_PX = 32

const KEYS_THAT_MAY_REPEAT = /^(Arrow|Tab$|Backspace$)/
const KEYS_THAT_PRESS = ['Enter', ' ']

interface Tap {
  timeMs: number
  x: number
  y: number
  button: HTMLButtonElement | null
}

// Kept across screens, since the second tap lands on the next one.
let lastTap: Tap = { timeMs: -Infinity, x: 0, y: 0, button: null }
let lastMeantTap = lastTap
let lastKey = { timeMs: -Infinity, key: '' }

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function follows(tap: Tap, before: Tap): boolean {
  return (
    tap.timeMs - before.timeMs < DOUBLE_PRESS_MS && Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_PRESS_PX
  )
}

function guardClick(event: MouseEvent): void {
  const isFromKeyboard = event.detail === 0
  if (isFromKeyboard) return
  const button = event.target instanceof Element ? event.target.closest('button') : null
  const tap = { timeMs: event.timeStamp, x: event.clientX, y: event.clientY, button }
  const isInRun = follows(tap, lastTap)
  // A run of taps goes on while no button is under it, as when the dice are in the air.
  if (button || isInRun) lastTap = tap
  if (!button) return

  const isStray = isInRun && 'needsPause' in button.dataset && button !== lastMeantTap.button
  const mayRepeat = [tap, lastMeantTap].every((one) => one.button?.hasAttribute('data-repeats'))
  if (isStray || (follows(tap, lastMeantTap) && !mayRepeat)) swallow(event)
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
 * A button marked `data-repeats`, such as a digit, may be pressed twice. One marked `data-needs-pause` costs something
 * by itself, such as "I don't know" or "Pass", and takes no tap from a run that began on the screen before.
 */
export function useSteadyHands(): void {
  onWindow('click', guardClick, { capture: true })
  onWindow('keydown', guardKey, { capture: true })
}
