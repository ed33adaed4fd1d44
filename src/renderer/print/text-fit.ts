import { sumOf } from '../../core/lists'

// Pages are planned before any font has loaded, and in a window that is never shown, so these widths are generous
// estimates and not measurements.

const MM_A_POINT = 0.3528

function widthOfLetter(letter: string): number {
  if (/[\p{M}\p{Cf}]/u.test(letter)) return 0
  if (/[ ,.:;'’!ijl]/.test(letter)) return 0.32
  if (/[mwMW@%—…]/.test(letter) || letter >= '\u0900') return letter.length > 1 ? 1.3 : 1.02
  return /\p{Lu}/u.test(letter) ? 0.76 : 0.58
}

/** In ems. */
export function widthOf(text: string): number {
  return sumOf([...text], widthOfLetter)
}

/** The lines that a text takes, where a word too long for one line is broken anywhere. */
export function linesOf(text: string, points: number, widthMm: number): number {
  const room = widthMm / (points * MM_A_POINT)
  let [lines, used] = [1, 0]
  for (const width of text.split(/(?<= )/).map(widthOf)) {
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0]
    for (used += width; used > room; used -= Math.floor(room)) lines += 1
  }
  return lines
}

export interface TextBox {
  widthMm: number
  heightMm: number
  mostPoints: number
}

/** The largest type in which a text stays inside its box, and the height that it then takes. */
export function fitted(text: string, { widthMm, heightMm, mostPoints }: TextBox, lineHeight = 1.25) {
  const heightAt = (points: number) => linesOf(text, points, widthMm) * points * MM_A_POINT * lineHeight
  let points = mostPoints
  while (points > 5 && heightAt(points) > heightMm) points -= 0.5
  return { heightMm: heightAt(points), style: { fontSize: `${points}pt`, lineHeight } }
}
