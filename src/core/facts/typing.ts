/** What a child is typing: one number, or two factors. */
export type Wanted = 'number' | 'factors'

const MOST_DIGITS = 3

/** Adds one key: a digit, `x` or `Backspace`. A key that makes no sense there changes nothing. */
export function typeKey(text: string, key: string, wanted: Wanted): string {
  // A sign that moved nothing on goes with the digit before it, so that each Backspace shows.
  if (key === 'Backspace') return text.slice(0, /^([^1]|1\d)x$/.test(text) ? -2 : -1)
  if (key === 'x') return wanted === 'factors' && /^\d{1,3}$/.test(text) ? `${text}x` : text
  if (!/^\d$/.test(key)) return text
  const boxes = boxesOf(text + key, wanted)
  return boxes.every((box) => box.length <= MOST_DIGITS) ? text + key : text
}

/**
 * The text as it stands in the answer boxes. Factors need no sign between them: `67` is 6×7, and `127` is 12×7.
 * Only a first factor of 1 does, since a 1 may be the start of 10, 11 or 12.
 */
export function boxesOf(text: string, wanted: Wanted): string[] {
  if (wanted === 'number') return [text]
  if (text.includes('x')) return text.split('x')
  const cut = text.startsWith('1') ? 2 : 1
  return [text.slice(0, cut), text.slice(cut)]
}

/** The box that shows the "?", where the next digit will land. Null once the answer could be whole. */
export function waitingBox(text: string, wanted: Wanted): number | null {
  if (wanted === 'factors' && text === '1') return 0
  const empty = boxesOf(text, wanted).indexOf('')
  return empty < 0 ? null : empty
}

/** The finished answer, as `42` or `6x7`, or null while a box is empty. */
export function typedAnswer(text: string, wanted: Wanted): string | null {
  const boxes = boxesOf(text, wanted)
  return boxes.includes('') ? null : boxes.map(Number).join('x')
}
