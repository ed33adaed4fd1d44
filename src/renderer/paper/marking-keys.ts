import { keyOf } from '../../core/keys'
import { blankFromHere, indexOfLetter, touched, typedInto } from '../../core/paper/marks'
import { isInTextField, onGameKey } from '../ui/events'
import type { MarkingSession } from './marking-session'

/** A keyboard with another alphabet has the letters where an English one does. */
function letterOn({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) || !/^\p{L}$/u.test(key) ? key : code.replace('Key', '')
}

export function useMarkingKeys(session: MarkingSession): void {
  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { target } = event
    const key = keyOf(event)
    // On any button but a question, Enter presses that button.
    const isOnControl = target instanceof Element && target.matches('a, button:not([data-question])')
    if (key === 'Enter') return isOnControl ? undefined : session.save
    if (key === '-') return session.skip
    if (key === 'End') return () => session.edit(blankFromHere)
    if (key === 'ArrowLeft' || key === 'ArrowRight') return () => session.turn(key === 'ArrowLeft' ? -1 : 1)
    if (/^(\d|Backspace)$/.test(key)) return () => session.edit((marking) => typedInto(marking, key))
    const index = indexOfLetter(letterOn(event), session.sheets.value[0]?.questions.length ?? 0)
    return index === null ? undefined : () => session.edit((marking) => touched(marking, index))
  }

  onGameKey((event) => {
    const action = isInTextField(event) ? undefined : actionFor(event)
    if (!action) return
    event.preventDefault()
    // A held Enter would mark the whole pile right.
    if (!event.repeat || keyOf(event).startsWith('Arrow')) action()
  })
}
