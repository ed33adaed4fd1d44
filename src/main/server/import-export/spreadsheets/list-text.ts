import { CsvError, parse } from 'csv-parse/sync'
import { headerOf, holdsNames } from '../../../../core/roster/list/headers'
import type { Line } from '../../../../core/roster/list/list'
import { isNameLike, shareOf } from '../../../../core/roster/list/words'
import { withoutNumbering } from '../../../../core/roster/names'
import { Unreadable } from './file-kind'

/** Commas come last, since they also stand inside names. */
const DELIMITERS = ['\t', ';', '|', ',']
const LINES_SAMPLED = 100
const LONGEST_LINE = 100_000

function split(text: string, delimiter: string, quote: string | null = '"'): Line[] {
  const lines: Line[] = []
  const options = {
    delimiter,
    quote,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
  }
  try {
    // A space before an opening quote would make it part of the cell.
    parse(text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"'), {
      ...options,
      on_record: (cells: string[], { records, empty_lines }) => void lines.push({ row: records + empty_lines, cells }),
    })
    return lines
  } catch (error) {
    // A quotation mark that is never closed is just a mark.
    if (error instanceof CsvError && quote) return split(text, delimiter, null)
    throw error
  }
}

/** The most headers that one line has, among the lines that head a column of names. */
function headerCount(lines: readonly Line[]): number {
  const counts = lines.map(({ cells }) => {
    const headers = cells.slice(0, 300).map((cell) => headerOf(cell.trim()))
    return headers.some(holdsNames) ? headers.filter(Boolean).length : 0
  })
  return Math.max(0, ...counts)
}

const isWide = ({ cells }: Line) => cells.length > 1

/** Lines such as "Smith, Mary" are whole names, unless a header gives the halves a column each. */
function holdsWholeNames(lines: readonly Line[]): boolean {
  const headers = lines.filter((line) => headerCount([line]) > 0)
  if (headers.some(isWide)) return false
  const wide = lines.filter(({ cells }) => cells.filter((cell) => cell.trim()).length > 1)
  const isName = ({ cells: [family = '', given = '', ...rest] }: Line) =>
    isNameLike(withoutNumbering(family.trim())) &&
    isNameLike(given.trim()) &&
    (rest.length === 0 || /^ ?[js]n?r\b/i.test(given)) &&
    (given.startsWith(' ') || headers.length > 0)
  return lines.some(({ cells }) => cells.length > 2 && cells.at(-1) === '')
    ? false
    : shareOf(wide, isName) >= 0.5 || (lines.length > 2 && wide.length < lines.length / 3)
}

function delimiterOf(sample: string): string | null {
  const tried = DELIMITERS.map((delimiter) => {
    const lines = split(sample, delimiter)
    const wide = lines.filter(isWide)
    return { delimiter, lines, wide: wide.length, headers: headerCount(wide) }
  })
  const most = (figure: 'wide' | 'headers') => Math.max(...tried.map((one) => one[figure]))
  const best =
    tried.find(({ headers }) => headers > 1 && headers === most('headers')) ??
    tried.find(
      ({ delimiter, wide, lines }) => wide > most('wide') / 2 && (delimiter !== '|' || wide > lines.length / 2),
    )
  return !best || (best.delimiter === ',' && holdsWholeNames(best.lines)) ? null : best.delimiter
}

/** Parts text into cells, by whichever separator it uses. Its line ends are `\n`. */
export function linesOfText(whole: string, checkRowCount: (count: number) => void): Line[] {
  const [, stated] = /^"?sep=(.)/i.exec(whole) ?? []
  // Rows of separators alone are blank. Excel may write very many of them.
  const text = (stated ? whole.replace(/^.*\n?/, '') : whole).replace(/^[ \t,;|]+$/gm, '')
  const filled = text.match(/.+/g) ?? []
  if (filled.some((line) => line.length > LONGEST_LINE))
    throw new Unreadable('it has a line that is far too long for a list; give each child a row')
  // A cell may hold line breaks, so this is only a first check.
  checkRowCount(text.includes('"') ? Math.floor(filled.length / 5) : filled.length)

  const sample = filled.slice(0, LINES_SAMPLED)
  const delimiter = delimiterOf(sample.join('\n'))
  if (delimiter) return split(text, delimiter)
  // A table printed as text lines its columns up with spaces.
  const isLinedUp =
    sample.some((line) => headerCount([{ row: 0, cells: line.split(/ {2,}/) }]) > 1) &&
    shareOf(sample, (line) => /\S {2,}\S/.test(line)) > 0.5
  return split(isLinedUp ? text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t') : text, '\t')
}
