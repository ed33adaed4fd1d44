import type { Directive } from 'vue'
import { digitOf } from '../../core/keys'

function typeDigit(field: HTMLInputElement, event: KeyboardEvent): void {
  const digit = digitOf(event)
  if (digit === null || digit === event.key || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  const start = field.selectionStart ?? field.value.length
  const end = field.selectionEnd ?? start
  if (field.maxLength >= 0 && field.value.length - (end - start) >= field.maxLength) return
  field.setRangeText(digit, start, end, 'end')
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

/** Lets a text or password field take a digit from every key that stands for one. */
export const vDigits: Directive<HTMLInputElement> = {
  mounted: (field) => field.addEventListener('keydown', (event) => typeDigit(field, event)),
}
