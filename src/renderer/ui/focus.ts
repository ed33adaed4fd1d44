import type { Directive } from 'vue'
import { openDialog } from './events'

/** Puts the focus where the next thing to do is, so that the keyboard alone suffices. */
export const vFocus: Directive<HTMLElement, boolean | undefined> = {
  mounted(element, { value = true }) {
    if (value && (openDialog()?.contains(element) ?? true)) element.focus({ preventScroll: true })
  },
}
