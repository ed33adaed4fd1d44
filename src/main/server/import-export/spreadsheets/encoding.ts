import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { Unreadable } from './file-kind'

/** What Excel writes on Windows, as "CSV (Macintosh)", as "CSV (MS-DOS)" and in central Europe. A tie goes to the first. */
const ONE_BYTE_ENCODINGS = ['windows1252', 'macintosh', 'cp850', 'windows1250'] as const

export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'utf32le' | (typeof ONE_BYTE_ENCODINGS)[number]

/** What a wrong encoding makes of an accent: a sign inside a word, a capital among small letters, or a rare letter. */
const ODDITIES =
  /\p{L}[^\p{L}\p{M}\p{ASCII}’´·ºª\u00a0–]|[^\p{L}\p{M}\p{ASCII}‘’«“„\u00a0–•·°º]\p{L}|\p{Ll}(?!\p{ASCII})\p{Lu}|[\ufffdƒµˆ]|\p{Lu}(?!\p{ASCII})\p{Lu}\p{Ll}|\p{L}‘(?!\p{L})/gu

/** Takes the start of a file. */
export function wideEncodingOf(start: Buffer): Encoding | null {
  const hex = start.toString('hex', 0, 4)
  if (hex === 'fffe0000') return 'utf32le'
  if (/^(fffe|(?!00)..00(?!00)..00)/.test(hex)) return 'utf16le'
  if (/^(feff|00(?!00)..00(?!00)..)/.test(hex)) return 'utf16be'
  // Some systems pad the end of a file with zeros.
  if (/\0[^\0]|^\0/.test(start.toString('latin1', 0, 65_536)))
    throw new Unreadable('it is not a text file; save it as CSV first')
  return null
}

/** Takes a part of a file that is not UTF-8. */
export function oneByteEncodingOf(bytes: Buffer): Encoding {
  const words = (bytes.toString('latin1').match(/[A-Za-z\x80-\xff]+/g) ?? []).filter((word) => /[\x80-\xff]/.test(word))
  const sample = words.slice(0, 2000).map((word) => word.slice(0, 60))
  if (sample.filter((word) => /[\x80-\xff]{4}|^[\x80-\xff]{3}$/.test(word)).length > sample.length / 2) {
    throw new Unreadable('it does not say which alphabet it is in; open it and save it as .xlsx or “CSV UTF-8”')
  }
  const oddities = ONE_BYTE_ENCODINGS.map(
    (encoding) => iconv.decode(Buffer.from(sample.join(' '), 'latin1'), encoding).match(ODDITIES)?.length ?? 0,
  )
  return ONE_BYTE_ENCODINGS[oddities.indexOf(Math.min(...oddities))] ?? 'windows1252'
}

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, wideEncodingOf(bytes) ?? (isUtf8(bytes) ? 'utf8' : oneByteEncodingOf(bytes)))
}

/** Excel shows UTF-8 with no byte-order mark as "ZoÃ«", and saves it so. */
export function mendAccents(cell: string): string {
  if (!/[Â-ô][^\p{ASCII}]/u.test(cell)) return cell
  const bytes = iconv.encode(cell, 'windows1252')
  const isWhole = iconv.decode(bytes, 'windows1252') === cell
  return isWhole && isUtf8(bytes) ? bytes.toString('utf8') : cell
}
