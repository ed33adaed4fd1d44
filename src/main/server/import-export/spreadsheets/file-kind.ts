import { Problem } from '../../../../api/problem'
import { fileProblem } from '../../problems'

/** Why a file cannot be read as a table, with what to do about it. */
export class Unreadable extends Error {}

export function cannotRead(path: string, error: unknown): Problem {
  return error instanceof Problem ? error : fileProblem('cannotRead', path, error)
}

const SAVE_AGAIN = 'save it as .xlsx or CSV'

const COPY_TEXT = 'copy the text out of it, or ask for a spreadsheet'

/** By how the file starts, read as Latin-1. */
const REFUSED: [RegExp, string][] = [
  [/^.{0,3}%PDF/s, `it is a PDF; ${COPY_TEXT}`],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp)/s,
    'it is a picture; type out what it shows, or ask for a spreadsheet',
  ],
  [/^\{\\rtf/, `it is a text document; ${COPY_TEXT}`],
  [/^SQLite format 3/, 'it is a database or a backup, not a table'],
  [
    /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table|head|meta)/i,
    `it is a web page or an XML file; open it in a spreadsheet program and ${SAVE_AGAIN}`,
  ],
]

/** Old Office files and locked workbooks share one container. */
function whyNotOffice(bytes: Buffer): string {
  const has = (stream: string) => bytes.includes(Buffer.from(stream, 'utf16le'))
  if (has('EncryptedPackage') || has('EncryptionInfo'))
    return 'it is locked with a password; open it and save a copy with no password'
  if (has('WordDocument')) return `it is a Word document; ${COPY_TEXT}`
  return `it is an old Excel file (.xls), or is locked with a password; open it and ${SAVE_AGAIN}`
}

/** Goes by what is in the file, since a list named .xls is often plain text. */
export function kindOf(bytes: Buffer): 'workbook' | 'text' {
  const start = bytes.toString('latin1', 0, 256)
  if (/^504b0[35]/.test(bytes.toString('hex', 0, 3))) return 'workbook'
  if (bytes.toString('hex', 0, 4) === 'd0cf11e0') throw new Unreadable(whyNotOffice(bytes))
  const [, why] = REFUSED.find(([pattern]) => pattern.test(start)) ?? []
  if (why) throw new Unreadable(why)
  return 'text'
}

/** For a zip file that holds no workbook. */
export function whyNotWorkbook(entries: readonly string[]): string {
  const has = (pattern: RegExp) => entries.some((name) => pattern.test(name))
  if (has(/^word\//)) return `it is a Word document; ${COPY_TEXT}`
  if (has(/^content\.xml$|\.iwa$|^xl\/workbook\.bin$/)) return `it is not an .xlsx workbook; open it and ${SAVE_AGAIN}`
  if (has(/\.(?:csv|xlsx|txt)$/i)) return 'it is a zip file; unpack it, and open the list that is inside'
  return `it is damaged, or is not a workbook; open it in a spreadsheet program and ${SAVE_AGAIN}`
}
