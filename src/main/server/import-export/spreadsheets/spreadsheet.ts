import { stringify } from 'csv-stringify/sync'

/** Without it, Excel reads UTF-8 as Windows-1252. */
export const BYTE_ORDER_MARK = '\ufeff'

export type Delimiter = ',' | ';'
export type Cell = string | number | null

/** What a spreadsheet would run as a formula, or turn into a date or another number. */
const CHANGED_BY_SPREADSHEETS = String.raw`(?:[=+\-@＝＋－＠]|\d+[-/.:]\d+(?:[-/.:]\d+)?$|0\d+$|\d+[eE]\d+$)`
const [NEEDS_GUARD, IS_GUARDED] = [
  new RegExp(`^'*${CHANGED_BY_SPREADSHEETS}`),
  new RegExp(`^'+${CHANGED_BY_SPREADSHEETS}`),
]

/** A spreadsheet would run `=1+1` and make a date of `3/4`, but leaves `'=1+1` and `'3/4` as they are. */
export function guardText(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text
}

/** Also takes off the `="007"` by which other programs keep text as text. */
export function unguardText(cell: string): string {
  return IS_GUARDED.test(cell) ? cell.slice(1) : cell.replace(/^="([^"]*)"$/, '$1')
}

/** Excel parts the cells of a CSV file by semicolons wherever the comma is the decimal sign. */
export function delimiterIn(locale: string): Delimiter {
  try {
    return (0.5).toLocaleString(locale).includes(',') ? ';' : ','
  } catch {
    return ','
  }
}

export function csvOf(rows: Cell[][], delimiter: Delimiter): string {
  // A cell with either separator is quoted, so that it stays one cell in any country.
  return stringify(rows, { delimiter, quoted_match: /[,;]/ })
}
