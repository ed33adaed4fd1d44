import { posix } from 'node:path'
import { format } from 'numfmt'
import type { Sheet } from '../../../../core/roster/list/list'
import { DAY_MS } from '../../local-day'
import { checkRowCount, MOST_COLUMNS } from './limits'
import { spreadMerges, type Merge } from './merged-cells'
import { columnNumber, readWorkbook, textOf } from './workbook'
import { visitXml } from './xml'

type Parts = Partial<Record<string, Buffer>>

/** The formats that Excel names only by number, and that it gives to what looks like a date or a fraction as it is typed. */
const BUILT_IN: Record<string, string> = {
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  20: 'h:mm',
}
const EXCEL_DAY_OF_1970 = 25_569
const LONGEST_FORMAT = 255

const xmlOf = (parts: Parts, path: string) => parts[path]?.toString() ?? ''

/** The number format of each cell style. */
function formatsIn(parts: Parts): (string | undefined)[] {
  const codes = new Map(Object.entries(BUILT_IN))
  const ids: string[] = []
  visitXml(xmlOf(parts, 'xl/styles.xml'), {
    open(name, { numFmtId = '', formatCode = '' }, path) {
      if (name === 'numFmt' && path.at(-2) === 'numFmts' && formatCode.length <= LONGEST_FORMAT)
        codes.set(numFmtId, formatCode)
      if (name === 'xf' && path.at(-2) === 'cellXfs') ids.push(numFmtId)
    },
  })
  return ids.map((id) => codes.get(id))
}

/** The part that holds each sheet, by the sheet's name. */
function pathsIn(parts: Parts): Map<string, string> {
  const [targets, paths] = [new Map<string, string>(), new Map<string, string>()]
  visitXml(xmlOf(parts, 'xl/_rels/workbook.xml.rels'), {
    open: (_name, { Id = '', Target = '' }) => targets.set(Id, posix.resolve('/xl', Target).slice(1)),
  })
  visitXml(xmlOf(parts, 'xl/workbook.xml'), {
    open: (tag, { name = '', id = '' }) => tag === 'sheet' && paths.set(name, targets.get(id) ?? ''),
  })
  return paths
}

function placeOf(reference = ''): { row: number; column: number } {
  const [, letters = '', digits] = /^([A-Z]*)(\d*)$/.exec(reference) ?? []
  return { row: Number(digits), column: columnNumber(letters) - 1 }
}

/** What the library leaves out: hidden rows, merged cells, and each cell's format by "row column". */
function lookOf(xml: string, formats: readonly (string | undefined)[]) {
  const look = { hiddenRows: new Set<number>(), merges: [] as Merge[], formats: new Map<string, string>() }
  let [row, column] = [0, -1]
  visitXml(xml, {
    open(name, { r, s, hidden, ref = '' }) {
      if (name === 'row') {
        ;[row, column] = [r ? Number(r) : row + 1, -1]
        if (hidden === '1' || hidden === 'true') look.hiddenRows.add(row)
      } else if (name === 'c') {
        column = r ? placeOf(r).column : column + 1
        const code = formats[Number(s)]
        if (code) look.formats.set(`${row} ${column}`, code)
      } else if (name === 'mergeCell') {
        const [start, end] = ref.split(':').map(placeOf)
        if (start && end && end.row > start.row)
          look.merges.push({ top: start.row, bottom: end.row, column: start.column })
      }
    },
  })
  return look
}

function shownText(cell: unknown, code: string | undefined): string {
  const value = cell instanceof Date ? cell.getTime() / DAY_MS + EXCEL_DAY_OF_1970 : cell
  if (!code || typeof value !== 'number' || Number.isNaN(value)) return textOf(cell)
  return format(code, value, { throws: false, invalid: textOf(cell) })
}

/** The visible sheets of an .xlsx, as a spreadsheet program shows them. */
export async function readShownWorkbook(entries: ReadonlyMap<string, Buffer>): Promise<Sheet[]> {
  const { sheets, parts } = await readWorkbook(entries, checkRowCount)
  const [formats, paths] = [formatsIn(parts), pathsIn(parts)]
  return sheets.map(({ name, rows }) => {
    const look = lookOf(xmlOf(parts, paths.get(name) ?? ''), formats)
    const lines = rows.flatMap((values, index) => {
      if (values.every((cell) => cell === null)) return []
      const row = index + 1
      const cells = values
        .slice(0, MOST_COLUMNS)
        .map((cell, column) => (cell === null ? '' : shownText(cell, look.formats.get(`${row} ${column}`))))
      return { row, cells, ...(look.hiddenRows.has(row) && { isHidden: true }) }
    })
    spreadMerges(lines, look.merges)
    return { name, lines }
  })
}
