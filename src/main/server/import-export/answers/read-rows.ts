import { Readable } from 'node:stream'
import { CsvError, parse } from 'csv-parse'
import { DATE_ORDERS, type DateOrder } from '../../../../api/lists'
import { phrase, Problem, type ProblemData } from '../../../../api/problem'
import { isTotal } from '../../../../core/roster/list/headings'
import { answersText } from './answers-text'
import { BASIC_COLUMNS, COLUMNS, type Column } from './columns'
import { daysIn } from './parse-time'

export interface FileRow {
  /** The line of the file on which the row starts, from 1. */
  line: number
  cells: Partial<Record<Column, string>>
  /** Of dates such as 03/02/2026, once the file has had one. */
  dateOrder?: DateOrder
}

export interface ReadOptions {
  dateOrder?: DateOrder
  encoding?: string
  report?: (share: number) => void
}

interface Header {
  line: number
  delimiter: string
  /** By position; undefined for a column that we do not use. */
  columns: (Column | undefined)[]
}

const DELIMITERS = [',', ';', '\t', '|']
const LINES_SEARCHED_FOR_HEADER = 20
const COLUMN_OF_LETTERS = new Map(COLUMNS.map((column) => [column.replaceAll('_', ''), column]))
const LONGEST_ROW = 64 * 1024
const REQUIRED: Column[] = ['class', 'given', 'time', 'kind', 'fact', 'answer', 'correct']

/** Streams the rows under the header. Blank rows, totals, and a title above the header are passed over. */
export async function* readRows(
  path: string,
  { dateOrder, encoding, report }: ReadOptions = {},
): AsyncGenerator<FileRow> {
  for await (const row of rowsIn(answersText(path, encoding, report))) {
    if (!dateOrder && dependsOnOrder(row))
      dateOrder = await dateOrderIn(
        answersText(path, encoding, () => report?.(0)),
        row,
      )
    row.dateOrder = dateOrder
    yield row
  }
}

function dependsOnOrder({ cells: { time = '' } }: FileRow): boolean {
  return /^\d\d?[-/]/.test(time) && new Set(Object.values(daysIn(time))).size > 1
}

/** A date such as 25/03/2026, anywhere in the file, settles the order of all of them. */
async function dateOrderIn(text: AsyncGenerator<string>, { line, cells: { time = '' } }: FileRow): Promise<DateOrder> {
  for await (const { cells } of rowsIn(text)) {
    const days = daysIn(cells.time ?? '')
    const [order, other] = DATE_ORDERS.filter((one) => days[one])
    if (order && !other) return order
  }
  const [dayIfDayFirst = '', dayIfMonthFirst = ''] = Object.values(daysIn(time))
  // A command says the days in English. The desk writes them in its own language.
  const [dayFirst = '', monthFirst = ''] = [dayIfDayFirst, dayIfMonthFirst].map((day) =>
    new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
  )
  throw new Problem('ambiguousDate', { line, value: time, dayFirst, monthFirst, dayIfDayFirst, dayIfMonthFirst })
}

async function* rowsIn(text: AsyncGenerator<string>): AsyncGenerator<FileRow> {
  let start = ''
  while (start.length < LONGEST_ROW) {
    const chunk = await text.next()
    if (chunk.done) break
    start += chunk.value
  }
  const startLines = start.split('\n')
  const header = findHeader(startLines)

  async function* body() {
    yield startLines.slice(header.line).join('\n')
    yield* text
  }
  // Lines are counted as the parser goes, so that a fault is placed even while earlier rows wait in its buffer.
  let nextLine = header.line + 1
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: header.delimiter !== '\t',
    max_record_size: LONGEST_ROW,
    on_record: (record: string[], { lines }) => {
      const line = nextLine
      nextLine = header.line + lines + 1
      return [String(line), ...record]
    },
  })
  const source = Readable.from(body()).on('error', (error) => parser.destroy(error))

  try {
    for await (const [line, ...cells] of source.pipe(parser) as AsyncIterable<string[]>) {
      const row = rowOf(header, Number(line), cells)
      if (row) yield row
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new Problem('badAnswersLine', {
      line: nextLine,
      detail: phrase('quoteNeverClosed'),
    })
  } finally {
    source.destroy()
  }
}

function columnNamed(cell: string): Column | undefined {
  return COLUMN_OF_LETTERS.get(cell.toLowerCase().replace(/[^a-z]/g, ''))
}

function findHeader(lines: string[]): Header {
  const candidates = lines
    .slice(0, LINES_SEARCHED_FOR_HEADER)
    .flatMap((text, index) =>
      DELIMITERS.map((delimiter) => ({ line: index + 1, delimiter, columns: text.split(delimiter).map(columnNamed) })),
    )
  const missingFrom = ({ columns }: Header) => REQUIRED.filter((column) => !columns.includes(column))
  const [header] = candidates.sort((one, other) => missingFrom(one).length - missingFrom(other).length)

  if (!header || missingFrom(header).length > REQUIRED.length / 2) {
    const isEmpty = lines.join('').trim() === ''
    const detail = isEmpty ? phrase('answersEmpty') : phrase('noHeader', { example: BASIC_COLUMNS.join(',') })
    throw new Problem('badAnswersFile', { detail })
  }
  const missing = missingFrom(header)
  const twice = header.columns.find((column, index) => column && header.columns.indexOf(column) !== index)
  if (missing.length > 0 || twice) {
    const detail = twice
      ? phrase('columnTwice', { column: twice })
      : phrase('columnMissing', { columns: anyOf(missing) })
    throw new Problem('badAnswersLine', { line: header.line, detail })
  }
  return header
}

function anyOf([first, ...others]: Column[]): ProblemData | string {
  const one = `"${first}"`
  return others.length > 0 ? phrase('eitherColumn', { one, other: anyOf(others) }) : one
}

function rowOf({ columns }: Header, line: number, rawCells: string[]): FileRow | null {
  const cells = rawCells.map((cell) => cell.trim().replace(/[\u00a0\u202f]/g, ' '))
  if (cells.every((cell) => cell === '')) return null
  const isHeaderAgain = columns.every((column, index) => !column || columnNamed(cells[index] ?? '') === column)
  const isTotalRow =
    !cells[columns.indexOf('fact')] && !cells[columns.indexOf('time')] && isTotal(cells.find(Boolean) ?? '')
  if (isHeaderAgain || isTotalRow) return null

  const lastRequired = columns.findLastIndex((column) => column && REQUIRED.includes(column))
  if (cells.length <= lastRequired || cells.slice(columns.length).some(Boolean)) {
    throw new Problem('badAnswersLine', {
      line,
      detail: phrase(cells.length === 1 ? 'oneCell' : 'cellCount', { count: cells.length, wanted: columns.length }),
    })
  }
  const row: FileRow = { line, cells: {} }
  columns.forEach((column, index) => column && (row.cells[column] = cells[index]))
  return row
}
