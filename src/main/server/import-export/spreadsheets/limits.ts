import { Problem } from '../../../../api/problem'
import { MOST_ROWS } from '../../../../core/roster/list/list'

export const MEGABYTE = 2 ** 20
export const MOST_COLUMNS = 1000

/** Enough to see that a cell is no name. */
export const LONGEST_CELL = 400

/** One stray cell far away could otherwise take all the memory. */
const MOST_CELLS = 20_000_000

export function checkCellCount(count: number): void {
  if (count > MOST_CELLS) throw new Problem('workbookTooWide')
}

export function checkRowCount(count: number): void {
  // One more for the header.
  if (count > MOST_ROWS + 1) throw new Problem('listTooManyRows')
}
