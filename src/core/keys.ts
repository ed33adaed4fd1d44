/** The parts of a keyboard event that say which key it was. */
export interface KeyPress {
  key: string
  code: string
  shiftKey: boolean
}

const isDigit = (text: string) => /^\p{Nd}$/u.test(text)

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs follow each other without a gap. */
function valueOf(digit: string): string {
  const point = digit.codePointAt(0) ?? 0
  let first = point
  while (isDigit(String.fromCodePoint(first - 1))) first -= 1
  return String((point - first) % 10)
}

/**
 * The digit that a key stands for, from `0` to `9`: one of any script, a key of the number pad with NumLock off, or a
 * key of the top row on a keyboard whose digits need Shift. With Shift the top row keeps its signs, such as `*`.
 */
export function digitOf({ key, code, shiftKey }: KeyPress): string | null {
  if (isDigit(key)) return valueOf(key)
  const [, place, digit] = /^(Numpad|Digit)(\d)$/.exec(code) ?? []
  return digit && (place === 'Numpad' || !shiftKey) ? digit : null
}

/** Read this in place of `event.key`, so that the number pad's 2 is never an arrow, nor its 1 the End key. */
export function keyOf(press: KeyPress): string {
  return digitOf(press) ?? press.key
}

/** For keys that are commands, with letters in lower case. Another alphabet has them where an English keyboard does. */
export function commandKeyOf(press: KeyPress): string {
  const key = keyOf(press)
  if (/^[a-z]$/i.test(key)) return key.toLowerCase()
  const [, letter] = /^Key([A-Z])$/.exec(press.code) ?? []
  return letter && /^[^\p{ASCII}]+$/u.test(key) ? letter.toLowerCase() : key
}
