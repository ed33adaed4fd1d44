import { commandKeyOf } from '../../../../core/keys'
import { isDoublePress } from '../../../ui/double-press'
import { onWindow, openDialog } from '../../../ui/events'

/** Whether the key is one that works the focused button. */
function isForFocus(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLButtonElement)) return false
  return key === 'Enter' || key === ' ' || (key.startsWith('Arrow') && target.closest('[data-own-keys]') !== null)
}

/**
 * Hands over each key that is meant for the projector, with letters in lower case. `isDouble` marks the second
 * half of a double press. A clicker's F5 and Escape, like every key that means nothing here, do nothing.
 */
export function onStageKey(listener: (key: string, isDouble: boolean) => void): void {
  // A button keeps the focus after a click, and must not take the Enter that ends a typed answer.
  let isTabbing = false

  function hear(event: KeyboardEvent) {
    const { target } = event
    const key = commandKeyOf(event)
    const isUndo = (event.ctrlKey || event.metaKey) && key === 'z'
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isUndo
    isTabbing = key === 'Tab' || (isTabbing && isForFocus(key, target))
    if (openDialog() || isShortcut || isTabbing) return
    event.preventDefault()
    // The arrows would otherwise move the focus, as on other screens.
    event.stopPropagation()
    if (!event.repeat) listener(isUndo ? 'u' : key, isDoublePress(event))
  }

  onWindow('pointerdown', () => (isTabbing = false))
  onWindow('keydown', hear, { capture: true })
}
