import { Problem } from '../../../../api/problem'
import type { Line } from '../../../../core/roster/list/list'

/** Far more than any list has, and few enough to be quick. */
const MOST_CELLS_FILLED = 200_000

/** Cells that are merged downwards: the first and last row, from 1, and the leftmost column, from 0. */
export interface Merge {
  top: number
  bottom: number
  column: number
}

/** Shows each merged cell's text in every row that it stands beside. Blank rows stay blank. */
export function spreadMerges(lines: Line[], merges: readonly Merge[]): void {
  const indexOf = new Map(lines.map(({ row }, index) => [row, index]))
  let count = 0
  for (const { top, bottom, column } of merges) {
    const start = indexOf.get(top) ?? -1
    const text = lines[start]?.cells[column]
    if (!text) continue
    for (let index = start + 1, line; (line = lines[index]) && line.row <= bottom; index++) {
      count += 1 + Math.max(0, column - line.cells.length)
      if (count > MOST_CELLS_FILLED) throw new Problem('workbookTooWide')
      if (line.carried?.includes(column)) continue
      while (line.cells.length < column) line.cells.push('')
      line.cells[column] = text
      ;(line.carried ??= []).push(column)
    }
  }
}
