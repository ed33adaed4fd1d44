import { keyOf } from '../../../core/keys'
import { onWindow, openDialog } from '../../ui/events'
import { DOUBLE_PRESS_MS } from '../../ui/steady-hands'
import { BACK_KEYS, FORWARD_KEYS } from './presses'

const CLICKER_KEYS = [...FORWARD_KEYS, ...BACK_KEYS]

/** Whether the key is one that works the focused button. */
function isForFocus(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLButtonElement)) return false
  return key === 'Enter' || key === ' ' || (key.startsWith('Arrow') && target.closest('[data-own-keys]') !== null)
}

/**
 * Hands over each key that is meant for the projector, with letters in lower case. `isDouble` marks a clicker's button
 * that came twice at once. Its F5 and Escape, like every key that means nothing here, do nothing.
 */
export function onStageKey(listener: (key: string, isDouble: boolean) => void): void {
  let last = { key: '', timeMs: -Infinity }
  // A button keeps the focus after a click, and must not take the Enter that ends a typed answer.
  let isTabbing = false

  function hear(event: KeyboardEvent) {
    const { target, timeStamp: timeMs } = event
    const key = keyOf(event)
    const isUndo = (event.ctrlKey || event.metaKey) && key.toLowerCase() === 'z'
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isUndo
    isTabbing = key === 'Tab' || (isTabbing && isForFocus(key, target))
    if (openDialog() || isShortcut || isTabbing) return
    event.preventDefault()
    // The arrows would otherwise move the focus, as on other screens.
    event.stopPropagation()
    if (event.repeat) return
    const isDouble = CLICKER_KEYS.includes(key) && key === last.key && timeMs - last.timeMs < DOUBLE_PRESS_MS
    last = { key, timeMs }
    listener(isUndo ? 'u' : key.length === 1 ? key.toLowerCase() : key, isDouble)
  }

  onWindow('pointerdown', () => (isTabbing = false))
  onWindow('keydown', hear, { capture: true })
}
