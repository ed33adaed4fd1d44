import { zipSync } from 'fflate'
import readWorkbookFile from 'read-excel-file/universal'
import { Problem } from '../../../../api/problem'
import { whyNotWorkbook } from './file-kind'
import { checkCellCount } from './limits'

export interface Worksheet {
  name: string
  /** What each cell holds, whatever it shows. */
  rows: unknown[][]
}

/** "A" is 1. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
}

/** Drops the rows that only have formatting, of which there may be a million, and checks the size of the rest. */
function trimmedSheet(xml: string, checkRowCount: (count: number) => void): string {
  const trimmed = xml
    .replace(/<(?:\w+:)?c(?: [^<>]*)?\/>/g, '')
    .replace(/<(?:\w+:)?row(?: [^<>]*)?(?:\/>|><\/(?:\w+:)?row>)/g, '')
  checkRowCount(trimmed.match(/<\/(?:\w+:)?row>/g)?.length ?? 0)
  // The library fills in every cell up to the farthest one.
  let [height, width] = [1, 1]
  for (const [, letters = '', digits] of trimmed.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    height = Math.max(height, Number(digits))
    width = Math.max(width, columnNumber(letters))
  }
  checkCellCount(height * width)
  return trimmed
}

/** A workbook's dates have no zone, and the library gives them as if in UTC. */
export function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '')
  return Number.isNaN(cell.getTime())
    ? ''
    : cell
        .toISOString()
        .replace('T', ' ')
        .replace(/(?: 00:00:00\.000|\.000)?Z$/, '')
}

/** The visible sheets of an .xlsx, and the XML parts that they were read from. */
export async function readWorkbook(
  entries: ReadonlyMap<string, Buffer>,
  checkRowCount: (count: number) => void = () => undefined,
): Promise<{ sheets: Worksheet[]; parts: Record<string, Buffer> }> {
  try {
    const parts: Record<string, Buffer> = {}
    for (const [name, bytes] of entries) {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) continue
      const xml = bytes.toString()
      const shown = xml.replace(/<(?:\w+:)?sheet [^<>]*state=["'](?:veryH|h)idden["'][^<>]*\/>/g, '')
      parts[name] = Buffer.from(xml.includes('sheetData') ? trimmedSheet(xml, checkRowCount) : shown)
    }
    const sheets = await readWorkbookFile(new Blob([zipSync(parts, { level: 0 })]))
    return { sheets: sheets.map(({ sheet, data }) => ({ name: String(sheet), rows: data })), parts }
  } catch (error) {
    throw error instanceof Problem ? error : whyNotWorkbook([...entries.keys()])
  }
}
