import { isClassCode } from '../../../../core/roster/list/headings'
import type { Line } from '../../../../core/roster/list/list'
import { isMark, isNameLike, shareOf } from '../../../../core/roster/list/words'
import { LONGEST_CELL } from './limits'
import { linesOfText } from './list-text'

const LONGEST_ROW = 10 * LONGEST_CELL

/** Whether these are the cells of a row, and not the two halves of "Smith, Mary" or of "Smith, Mary, Jr." */
function isRow({ cells }: Line, text: string): boolean {
  const rest = cells.slice(1).map((cell) => cell.trim())
  if (rest.length === 0) return false
  if (!text.includes(',') || rest.some((cell) => isMark(cell) || isClassCode(cell))) return true
  return /^\d+$/.test(cells[0] ?? '') || (rest.length > 1 && (!text.includes(', ') || !rest.every(isNameLike)))
}

/** A spreadsheet that expects another separator puts each row of a CSV file into one cell, and saves it so. */
export function unpackRows(lines: Line[]): Line[] {
  const filled = lines.filter(({ cells }) => cells.some((cell) => cell.trim()))
  const isPacked = filled.length > 1 && filled.every(({ cells }) => cells.slice(1).every((cell) => !cell.trim()))
  if (!isPacked) return lines
  const texts = filled.map(({ cells: [cell = ''] }) => cell.slice(0, LONGEST_ROW).replace(/[\r\n]+/g, ' '))
  if (shareOf(texts, (text) => /[,;|\t]/.test(text)) < 0.6) return lines
  const parted = linesOfText(texts.join('\n'))
  if (parted.length !== filled.length || shareOf(parted, (line) => isRow(line, texts[line.row - 1] ?? '')) < 0.6)
    return lines
  return filled.map((line, index) => ({ ...line, cells: parted[index]?.cells ?? [] }))
}
