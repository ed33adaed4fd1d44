import { Readable } from 'node:stream'
import { CsvError, parse } from 'csv-parse'
import { Problem } from '../../api/problem'
import { BASIC_COLUMNS, COLUMNS, type Column } from './columns'
import { readText } from '../text-file'

export interface FileRow {
  /** The line of the file on which the row starts, from 1. */
  line: number
  cells: Partial<Record<Column, string>>
}

interface Header {
  line: number
  delimiter: string
  /** By position; undefined for a column that we do not use. */
  columns: (Column | undefined)[]
}

const DELIMITERS = [',', ';', '\t', '|']
const LINES_SEARCHED_FOR_HEADER = 20
const LONGEST_ROW = 64 * 1024
const REQUIRED: Column[] = ['class', 'given', 'time', 'kind', 'fact', 'answer', 'correct']

/** Streams the rows under the header. Blank rows, and a title above the header, are passed over. */
export async function* readRows(path: string): AsyncGenerator<FileRow> {
  const text = readText(path)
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
      detail: 'a quotation mark is never closed, or the row is far too long',
    })
  } finally {
    source.destroy()
  }
}

function columnNamed(cell: string): Column | undefined {
  const name = cell.toLowerCase().replace(/[^a-z]/g, '')
  return COLUMNS.find((column) => column.replaceAll('_', '') === name)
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
    const detail = isEmpty ? 'the file is empty' : `the file has no header line such as ${BASIC_COLUMNS.join(',')}`
    throw new Problem('badAnswersFile', { detail })
  }
  const missing = missingFrom(header)
  const twice = header.columns.find((column, index) => column && header.columns.indexOf(column) !== index)
  if (missing.length > 0 || twice) {
    const detail = twice ? `the header has "${twice}" twice` : `the header has no column "${missing.join('" or "')}"`
    throw new Problem('badAnswersLine', { line: header.line, detail })
  }
  return header
}

function rowOf({ columns }: Header, line: number, rawCells: string[]): FileRow | null {
  const cells = rawCells.map((cell) => cell.trim())
  if (cells.every((cell) => cell === '')) return null
  const isHeaderAgain = columns.every((column, index) => !column || columnNamed(cells[index] ?? '') === column)
  if (isHeaderAgain) return null

  const lastRequired = columns.findLastIndex((column) => column && REQUIRED.includes(column))
  if (cells.length <= lastRequired || cells.slice(columns.length).some(Boolean)) {
    throw new Problem('badAnswersLine', {
      line,
      detail: `it has ${cells.length} cells, and the header has ${columns.length}`,
    })
  }
  return {
    line,
    cells: Object.fromEntries(columns.flatMap((column, index) => (column ? [[column, cells[index]]] : []))),
  }
}
