import { appendFileSync, closeSync, openSync, readSync } from 'node:fs'
import { sumOf } from '../../../core/lists'

export const PAGE_ROWS = 2000

export interface Page {
  table: string
  rows: number
  start: number
  length: number
}

/**
 * Rows on their way, a line each, in a scratch file. So the data is never held while the server is waited for, and
 * memory stays flat however many there are. It is plain data, and can be handed to a worker.
 */
export interface Parcel {
  path: string
  pages: Page[]
}

export function addPage({ path, pages }: Parcel, table: string, lines: string[]): void {
  if (lines.length === 0) return
  const [bytes, last] = [Buffer.from(lines.join('\n')), pages.at(-1)]
  appendFileSync(path, bytes, { flag: last ? 'a' : 'w' })
  pages.push({ table, rows: lines.length, start: last ? last.start + last.length : 0, length: bytes.length })
}

export function textOf({ path }: Parcel, { start, length }: Page): string {
  const [file, bytes] = [openSync(path, 'r'), Buffer.allocUnsafe(length)]
  try {
    if (readSync(file, bytes, { position: start }) < length) throw new Error('the scratch file is cut short')
    return bytes.toString()
  } finally {
    closeSync(file)
  }
}

export function* linesOf(parcel: Parcel, table: string): Generator<string> {
  for (const page of parcel.pages) if (page.table === table) yield* textOf(parcel, page).split('\n')
}

export function rowsIn({ pages }: Parcel, tables?: readonly string[]): number {
  return sumOf(pages, ({ table, rows }) => ((tables?.includes(table) ?? true) ? rows : 0))
}
