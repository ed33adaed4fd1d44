import { LARGEST_TABLE } from './fact'

/** What a child is typing: one number, or two factors. */
export type Wanted = 'number' | 'factors'

const MOST_DIGITS = 3

/** Adds one key: a digit, `x` or `Backspace`. A key that makes no sense there changes nothing. */
export function typeKey(text: string, key: string, wanted: Wanted): string {
  if (key === 'Backspace') return text.slice(0, -1)
  if (key === 'x') return wanted === 'factors' && /^\d{1,3}$/.test(text) ? `${text}x` : text
  if (!/^\d$/.test(key)) return text
  const boxes = boxesOf(text + key, wanted)
  return boxes.every((box) => box.length <= MOST_DIGITS) ? text + key : text
}

/** The text as it stands in the answer boxes. Factors need no sign between them: `67` is 6×7, and `127` is 12×7. */
export function boxesOf(text: string, wanted: Wanted): string[] {
  if (wanted === 'number') return [text]
  if (text.includes('x')) return text.split('x')
  const firstTwo = Number(text.slice(0, 2))
  const cut = firstTwo >= 10 && firstTwo <= LARGEST_TABLE ? 2 : 1
  return [text.slice(0, cut), text.slice(cut)]
}

/** The finished answer, as `42` or `6x7`, or null while a box is empty. */
export function typedAnswer(text: string, wanted: Wanted): string | null {
  const boxes = boxesOf(text, wanted)
  return boxes.includes('') ? null : boxes.map(Number).join('x')
}
