import { Unzip, UnzipInflate, zipSync } from 'fflate'
import readWorkbookFile from 'read-excel-file/universal'
import { MOST_MEGABYTES_UNPACKED } from '../../../../core/roster/list/list'
import { Unreadable, whyNotWorkbook } from './file-kind'

export const MEGABYTE = 2 ** 20

/** The library fills in every cell up to the farthest one, so one stray cell could take all the memory. */
const MOST_CELLS = 20_000_000
const BYTES_AT_A_TIME = 8192

export interface Worksheet {
  name: string
  rows: string[][]
}

/** Counts what really comes out, since the sizes that a zip file states may be false. */
function unpack(bytes: Buffer): Map<string, Buffer[]> {
  const entries = new Map<string, Buffer[]>()
  let size = 0
  const unzip = new Unzip((entry) => {
    const chunks: Buffer[] = []
    entries.set(entry.name, chunks)
    entry.ondata = (error, chunk) => {
      if (error) throw error
      size += chunk.length
      if (Math.max(size, entry.originalSize ?? 0) > MOST_MEGABYTES_UNPACKED * MEGABYTE) {
        throw new Unreadable(
          `it unpacks to more than ${MOST_MEGABYTES_UNPACKED} MB; copy what is needed into a new workbook`,
        )
      }
      chunks.push(Buffer.from(chunk))
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
    unzip.push(bytes.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= bytes.length)
  }
  return entries
}

/** Drops the rows that only have formatting, of which there may be a million, and checks the size of the rest. */
function trimmedSheet(xml: string, checkRowCount: (count: number) => void): string {
  const trimmed = xml
    .replace(/<(?:\w+:)?c(?: [^<>]*)?\/>/g, '')
    .replace(/<(?:\w+:)?row(?: [^<>]*)?(?:\/>|><\/(?:\w+:)?row>)/g, '')
  checkRowCount(trimmed.match(/<\/(?:\w+:)?row>/g)?.length ?? 0)
  let [height, width] = [1, 1]
  for (const [, letters = '', digits] of trimmed.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    height = Math.max(height, Number(digits))
    width = Math.max(
      width,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  if (height * width > MOST_CELLS) {
    throw new Unreadable('it has cells far outside its table; copy what is needed into a new workbook')
  }
  return trimmed
}

/** A workbook's dates have no zone, and the library gives them as if in UTC. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '')
  return Number.isNaN(cell.getTime())
    ? ''
    : cell
        .toISOString()
        .replace('T', ' ')
        .replace(/(?: 00:00:00\.000|\.000)?Z$/, '')
}

/** The sheets that the teacher can see, with every cell as text. */
export async function readWorkbook(
  bytes: Buffer,
  checkRowCount: (count: number) => void = () => undefined,
): Promise<Worksheet[]> {
  let names: string[] = []
  try {
    const entries = unpack(bytes)
    names = [...entries.keys()]
    const parts: Record<string, Buffer> = {}
    for (const [name, chunks] of entries) {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) continue
      const xml = Buffer.concat(chunks).toString()
      const shown = xml.replace(/<(?:\w+:)?sheet [^<>]*state=["'](?:veryH|h)idden["'][^<>]*\/>/g, '')
      parts[name] = Buffer.from(xml.includes('sheetData') ? trimmedSheet(xml, checkRowCount) : shown)
    }
    const sheets = await readWorkbookFile(new Blob([zipSync(parts, { level: 0 })]))
    return sheets.map(({ sheet, data }) => ({ name: String(sheet), rows: data.map((row) => row.map(textOf)) }))
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(whyNotWorkbook(names))
  }
}
