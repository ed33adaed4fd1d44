import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { Problem } from '../../../../api/problem'
import { MOST_MEGABYTES, MOST_ROWS, type Line, type Sheet } from '../../../../core/roster/list/list'
import { tidy } from '../../../../core/roster/names'
import { decodeText, mendAccents } from './encoding'
import { cannotRead, kindOf, Unreadable } from './file-kind'
import { linesOfText } from './list-text'
import { unguardText } from './spreadsheet'
import { withPlainLineEnds } from './text-file'
import { MEGABYTE, readWorkbook } from './workbook'

/** Enough to see that a cell is no name. */
const LONGEST_CELL = 400
const MOST_COLUMNS = 1000

function checkRowCount(count: number): void {
  // One more for the header.
  if (count > MOST_ROWS + 1) {
    throw new Unreadable(
      `it has more than ${MOST_ROWS.toLocaleString('en')} rows; save the classes that you need as a list of their own`,
    )
  }
}

function sheetOf(name: string, lines: Line[]): Sheet {
  const cleaned = (cell: string) =>
    /^\w{0,200}$/.test(cell) ? cell : unguardText(tidy(mendAccents(cell.trim().slice(0, LONGEST_CELL))))
  const filled = lines.flatMap(({ row, cells: raw }) => {
    const cells = raw.slice(0, MOST_COLUMNS).map(cleaned)
    const width = cells.findLastIndex(Boolean) + 1
    return width > 0 ? [{ row, cells: cells.slice(0, width) }] : []
  })
  checkRowCount(filled.length)
  return { name: tidy(name), lines: filled }
}

async function sheetsIn(content: Buffer | string): Promise<Sheet[]> {
  if (Buffer.byteLength(content) > MOST_MEGABYTES * MEGABYTE) {
    throw new Unreadable(`it is larger than ${MOST_MEGABYTES} MB; save only the names and classes as a new list`)
  }
  if (typeof content !== 'string' && kindOf(content) === 'workbook') {
    const worksheets = await readWorkbook(content, checkRowCount)
    return worksheets.map(({ name, rows }) =>
      sheetOf(
        name,
        rows.map((cells, index) => ({ row: index + 1, cells })),
      ),
    )
  }
  const text = typeof content === 'string' ? content : decodeText(content)
  return [sheetOf('', linesOfText(withPlainLineEnds(text.replace(/^(?:\ufeff|ï»¿)+/, '')), checkRowCount))]
}

/** The cells of a class list, from a file's bytes or from pasted text. */
export async function decodeList(content: Buffer | string): Promise<Sheet[]> {
  try {
    return await sheetsIn(content)
  } catch (error) {
    throw error instanceof Unreadable ? new Problem('badList', { detail: error.message }) : error
  }
}

/** The first bytes of a file, so that a huge one is refused without being read. */
export function readStart(path: string, byteCount: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: byteCount - 1 })).catch((error) => {
    throw cannotRead(path, error)
  })
}

export async function readListFile(path: string): Promise<Sheet[]> {
  return decodeList(await readStart(path, MOST_MEGABYTES * MEGABYTE + 1))
}
