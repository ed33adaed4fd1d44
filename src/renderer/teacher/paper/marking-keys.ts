import { commandKeyOf } from '../../../core/keys'
import { indexOfLetter, touched } from '../../../core/paper/marks'
import { isDoublePress } from '../../ui/double-press'
import { isInTextField, onGameKey } from '../../ui/events'
import type { MarkingSession } from './marking-session'

export function useMarkingKeys(session: MarkingSession): void {
  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { target } = event
    const key = commandKeyOf(event)
    // On any button but a question, Enter presses that button.
    if (key === 'Enter' && target instanceof Element && target.matches('a, button:not([data-question])')) return
    // The second press would fall on a sheet that she has not looked at.
    if ((key === 'Enter' || key === '-') && isDoublePress(event)) return session.passOverDouble
    if (key === 'Enter') return session.save
    if (key === '-') return session.skip
    if (key === 'End') return session.blankTheRest
    if (key === 'ArrowLeft' || key === 'ArrowRight') return () => session.turn(key === 'ArrowLeft' ? -1 : 1)
    if (/^(\d|Backspace)$/.test(key)) return () => session.type(key)
    const index = indexOfLetter(key, session.sheets.value[0]?.questions.length ?? 0)
    return index === null ? undefined : () => session.edit((marking) => touched(marking, index))
  }

  onGameKey((event) => {
    const action = isInTextField(event) ? undefined : actionFor(event)
    if (!action) return
    event.preventDefault()
    // A held Enter would mark the whole pile right.
    if (!event.repeat || commandKeyOf(event).startsWith('Arrow')) action()
  })
}
