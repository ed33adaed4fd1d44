import { Problem } from '../../../../api/problem'
import { MOST_MEGABYTES, type Sheet } from '../../../../core/roster/list/list'
import { tidy } from '../../../../core/roster/names'
import { readCtf } from './ctf'
import { decodeText, isEncoding, mendAccents } from './encoding'
import { kindOf } from './file-kind'
import { checkRowCount, LONGEST_CELL, MEGABYTE, MOST_COLUMNS } from './limits'
import { linesOfText } from './list-text'
import { readOds } from './ods'
import { unpackRows } from './packed-rows'
import { unguardText } from './spreadsheet'
import { readStart, withPlainLineEnds } from './text-file'
import { readShownWorkbook } from './workbook-shown'
import { unpack } from './zip'

function tidySheet({ name, lines, guessedEncoding }: Sheet): Sheet {
  const cleaned = (cell: string) =>
    /^\w{0,200}$/.test(cell) ? cell : unguardText(tidy(mendAccents(cell.trim().slice(0, LONGEST_CELL))))
  const filled = unpackRows(lines).flatMap((line) => {
    const cells = line.cells.slice(0, MOST_COLUMNS).map(cleaned)
    const width = cells.findLastIndex(Boolean) + 1
    return width > 0 ? [{ ...line, cells: cells.slice(0, width) }] : []
  })
  checkRowCount(filled.length)
  return { name: tidy(name), lines: filled, ...(guessedEncoding && { guessedEncoding }) }
}

function sheetOfText(text: string, guessedEncoding?: string): Sheet {
  return { name: '', lines: linesOfText(withPlainLineEnds(text.replace(/^(?:\ufeff|ï»¿)+/, ''))), guessedEncoding }
}

async function sheetsOfFile(bytes: Buffer, encoding?: string): Promise<Sheet[]> {
  const kind = kindOf(bytes)
  if (kind === 'markup') return [readCtf(bytes, encoding)]
  if (kind === 'text') {
    const { text, guessedEncoding } = decodeText(bytes, encoding)
    return [sheetOfText(text, guessedEncoding)]
  }
  const parts = unpack(bytes)
  try {
    return parts.has('content.xml') || parts.has('encrypted-package') ? readOds(parts) : await readShownWorkbook(parts)
  } catch (error) {
    // A line number would be that of a part inside the file.
    throw error instanceof Problem && error.data.code === 'xmlDamaged' ? new Problem('workbookDamaged') : error
  }
}

/** The cells of a class list, from a file's bytes or from pasted text. A workbook knows its own encoding. */
export async function decodeList(content: Buffer | string, encoding?: string): Promise<Sheet[]> {
  if (encoding !== undefined && !isEncoding(encoding)) throw new Problem('noSuchEncoding', { encoding })
  if (Buffer.byteLength(content) > MOST_MEGABYTES * MEGABYTE)
    throw new Problem('listTooLarge', { megabytes: MOST_MEGABYTES })
  return (typeof content === 'string' ? [sheetOfText(content)] : await sheetsOfFile(content, encoding)).map(tidySheet)
}

export async function readListFile(path: string, encoding?: string): Promise<Sheet[]> {
  return decodeList(await readStart(path, MOST_MEGABYTES * MEGABYTE + 1), encoding)
}
