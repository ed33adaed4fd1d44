import { CsvError, parse } from 'csv-parse/sync'
import { Problem } from '../../../../api/problem'
import { headerOf, holdsNames } from '../../../../core/roster/list/headers'
import type { Line } from '../../../../core/roster/list/list'
import { isEitherOr, isNameLike, shareOf } from '../../../../core/roster/list/words'
import { withoutNumbering } from '../../../../core/roster/names'
import { checkRowCount, LONGEST_CELL } from './limits'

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
  // "Olivia, F" is a name and a sex.
  if (wide.length > 1 && isEitherOr(wide.map(({ cells }) => cells[1]?.trim() ?? ''))) return false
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

const MAILBOX = /^\s*["']?([^<>@;\t]*?[^<>@;,\s"'])["']?\s?<[^<>\s]+@[^<>\s]+>\s*$/
const BARE_ADDRESS = /^\s*<?[^\s@,;<]+@[\w.-]+>?\s*$/

/** The names in the "To" line of a mail, `Ada Okoro <ada@school.example>; …`, or null if the text is anything else. */
function namesInMail(lines: readonly string[]): string[] | null {
  if (!lines[0]?.includes('@')) return null
  const entries = lines
    .flatMap((line) => line.replace(/^(?:to|cc|bcc): /i, '').split(/(?<=@[\w.-]{1,100}>?)\s?[;,]/))
    .filter((entry) => entry.trim())
  if (entries.some(({ length }) => length > LONGEST_CELL) || !entries.some((entry) => MAILBOX.test(entry))) return null
  const names = entries.map((entry) => MAILBOX.exec(entry)?.[1] ?? BARE_ADDRESS.exec(entry)?.[0])
  return names.every((name) => name !== undefined) ? names : null
}

/** Parts text into cells, by whichever separator it uses. Its line ends are `\n`. */
export function linesOfText(whole: string): Line[] {
  const [, stated] = /^"?sep=(.)/i.exec(whole) ?? []
  // Rows of separators alone are blank. Excel may write very many of them.
  const text = (stated ? whole.replace(/^.*\n?/, '') : whole).replace(/^[ \t,;|]+$/gm, '')
  const filled = text.match(/.+/g) ?? []
  if (filled.some((line) => line.length > LONGEST_LINE)) throw new Problem('listLineTooLong')
  // A cell may hold line breaks, so this is only a first check.
  checkRowCount(text.includes('"') ? Math.floor(filled.length / 5) : filled.length)

  const inMail = namesInMail(filled)
  if (inMail) return inMail.map((name, index) => ({ row: index + 1, cells: [name] }))

  const sample = filled.slice(0, LINES_SAMPLED)
  const delimiter = delimiterOf(sample.join('\n'))
  if (delimiter) return split(text, delimiter)
  // A table printed as text lines its columns up with spaces.
  const isLinedUp =
    sample.some((line) => headerCount([{ row: 0, cells: line.split(/ {2,}/) }]) > 1) &&
    shareOf(sample, (line) => /\S {2,}\S/.test(line)) > 0.5
  return split(isLinedUp ? text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t') : text, '\t')
}
