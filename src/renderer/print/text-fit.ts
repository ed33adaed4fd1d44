import { textWidthEm, type Weight } from '../ui/text-width'

const MM_A_POINT = 0.3528
const SMALLEST_POINTS = 5

/** So that rounding in the layout never breaks a line that was planned whole. */
const SLACK = 1.02

/** In ems. A printout's pages are made only once the fonts have loaded. */
export function widthOf(text: string, weight?: Weight): number {
  return textWidthEm(text, weight) * SLACK
}

export interface Column {
  widthMm: number
  points: number
  weight?: Weight
}

/** The lines that a text takes, where a word too long for one line is broken anywhere. */
export function linesOf(text: string, { widthMm, points, weight }: Column): number {
  const room = widthMm / (points * MM_A_POINT)
  let [lines, used] = [1, 0]
  for (const word of text.split(/(?<= )/)) {
    const width = widthOf(word, weight)
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0]
    for (used += width; used > room; used -= Math.floor(room)) lines += 1
  }
  return lines
}

export interface TextBox extends Omit<Column, 'points'> {
  heightMm: number
  mostPoints: number
}

/** The largest type in which a text stays inside its box, and the height that it then takes. */
export function fitted(text: string, { heightMm, mostPoints, ...column }: TextBox, lineHeight = 1.25) {
  const heightAt = (points: number) => linesOf(text, { ...column, points }) * points * MM_A_POINT * lineHeight
  let points = mostPoints
  while (points > SMALLEST_POINTS && heightAt(points) > heightMm) points -= 0.5
  return { heightMm: heightAt(points), style: { fontSize: `${points}pt`, lineHeight } }
}
