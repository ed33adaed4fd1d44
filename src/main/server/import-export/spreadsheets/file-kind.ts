import { Problem, type ProblemCode } from '../../../../api/problem'
import { fileProblem } from '../../problems'

export function cannotRead(path: string, error: unknown): Problem {
  return error instanceof Problem ? error : fileProblem('cannotRead', path, error)
}

/** By how the file starts, read as Latin-1. */
const REFUSED: [RegExp, ProblemCode][] = [
  [/^.{0,3}%PDF/s, 'fileIsPdf'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp)/s, 'fileIsPicture'],
  [/^\{\\rtf/, 'fileIsDocument'],
  [/^SQLite format 3/, 'fileIsDatabase'],
]

/** Old Office files and locked workbooks share one container. */
function whyNotOffice(bytes: Buffer): ProblemCode {
  const has = (stream: string) => bytes.includes(Buffer.from(stream, 'utf16le'))
  if (has('EncryptedPackage') || has('EncryptionInfo')) return 'fileIsLocked'
  return has('WordDocument') ? 'fileIsWord' : 'fileIsOldExcel'
}

/** Goes by what is in the file, since a list named .xls is often plain text. */
export function kindOf(bytes: Buffer): 'workbook' | 'markup' | 'text' {
  const start = bytes.toString('latin1', 0, 256)
  if (/^504b0[35]/.test(bytes.toString('hex', 0, 3))) return 'workbook'
  if (bytes.toString('hex', 0, 4) === 'd0cf11e0') throw new Problem(whyNotOffice(bytes))
  const [, why] = REFUSED.find(([pattern]) => pattern.test(start)) ?? []
  if (why) throw new Problem(why)
  const markup = /^[\xef\xbb\xbf\xfe\xff]*\s*<(?:!doctype|!--|html|\?xml|table|head|meta|(?:\w+:)?ctfile)/i
  return markup.test(start.replaceAll('\0', '')) ? 'markup' : 'text'
}

/** For a zip file that holds no workbook. */
export function whyNotWorkbook(entries: readonly string[]): Problem {
  const has = (pattern: RegExp) => entries.some((name) => pattern.test(name))
  if (has(/^word\//)) return new Problem('fileIsWord')
  if (has(/^content\.xml$|\.iwa$|^xl\/workbook\.bin$/)) return new Problem('fileIsOtherWorkbook')
  return new Problem(
    has(/\.(?:csv|xlsx|ods|xml|txt)$/i) && !has(/^xl\/|^\[Content_Types|^_rels|^mimetype$|^docProps/)
      ? 'fileIsZip'
      : 'workbookDamaged',
  )
}
