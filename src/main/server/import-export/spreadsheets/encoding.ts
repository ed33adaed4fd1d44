import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { Problem } from '../../../../api/problem'

/** What Excel writes on Windows, as "CSV (Macintosh)", as "CSV (MS-DOS)" and in central Europe. A tie goes to the first. */
const ONE_BYTE_ENCODINGS = ['windows-1252', 'macintosh', 'cp850', 'windows-1250'] as const

/** What a wrong encoding makes of an accent: a sign inside a word, a capital among small letters, or a rare letter. */
const ODDITIES =
  /\p{L}[^\p{L}\p{M}\p{ASCII}’´·ºª\u00a0–]|[^\p{L}\p{M}\p{ASCII}‘’«“„\u00a0–•·°º]\p{L}|\p{Ll}(?!\p{ASCII})\p{Lu}|[\ufffdƒµˆ]|\p{Lu}(?!\p{ASCII})\p{Lu}\p{Ll}|\p{L}‘(?!\p{L})/gu

/** Takes the start of a file. */
export function wideEncodingOf(start: Buffer): string | null {
  const hex = start.toString('hex', 0, 4)
  if (hex === 'fffe0000') return 'utf32le'
  if (/^(fffe|(?!00)..00(?!00)..00)/.test(hex)) return 'utf16le'
  if (/^(feff|00(?!00)..00(?!00)..)/.test(hex)) return 'utf16be'
  // Some systems pad the end of a file with zeros.
  if (/\0[^\0]|^\0/.test(start.toString('latin1', 0, 65_536))) throw new Problem('fileIsNotText')
  return null
}

/** Takes a part of a file that is not UTF-8. */
export function oneByteEncodingOf(bytes: Buffer): string {
  const words = (bytes.toString('latin1').match(/[A-Za-z\x80-\xff]+/g) ?? []).filter((word) => /[\x80-\xff]/.test(word))
  const sample = words.slice(0, 2000).map((word) => word.slice(0, 60))
  if (sample.filter((word) => /[\x80-\xff]{4}|^[\x80-\xff]{3}$/.test(word)).length > sample.length / 2) {
    throw new Problem('unknownAlphabet')
  }
  const oddities = ONE_BYTE_ENCODINGS.map(
    (encoding) => iconv.decode(Buffer.from(sample.join(' '), 'latin1'), encoding).match(ODDITIES)?.length ?? 0,
  )
  return ONE_BYTE_ENCODINGS[oddities.indexOf(Math.min(...oddities))] ?? 'windows-1252'
}

/** The library also knows these, which are ways to write bytes. */
export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name) && !/^(?:base64|hex|binary)$/i.test(name)
}

/** Bytes that an encoding has no letter for come out as U+FFFD, and UTF-16 that is read by the byte is full of zeros. */
export function requireDecoded(text: string, encoding: string): string {
  if (/\ufffd|\0[^\0]/.test(text)) throw new Problem('wrongEncoding', { encoding })
  return text
}

/** A byte-order mark outranks a choice of encoding, as it does in a browser. */
export function hasByteOrderMark(start: Buffer): boolean {
  return /^(?:efbbbf|fffe|feff)/.test(start.toString('hex', 0, 3))
}

export function decodeText(bytes: Buffer, chosen?: string): { text: string; guessedEncoding?: string } {
  const isKnown = hasByteOrderMark(bytes) && (wideEncodingOf(bytes) || isUtf8(bytes))
  if (chosen && !isKnown) return { text: requireDecoded(iconv.decode(bytes, chosen), chosen) }
  const known = wideEncodingOf(bytes) ?? (isUtf8(bytes) ? 'utf8' : null)
  if (known) return { text: iconv.decode(bytes, known) }
  const guessedEncoding = oneByteEncodingOf(bytes)
  return { text: iconv.decode(bytes, guessedEncoding), guessedEncoding }
}

/** Excel shows UTF-8 with no byte-order mark as "ZoÃ«", and saves it so. */
export function mendAccents(cell: string): string {
  if (!/[Â-ô][^\p{ASCII}]/u.test(cell)) return cell
  const bytes = iconv.encode(cell, 'windows1252')
  const isWhole = iconv.decode(bytes, 'windows1252') === cell
  return isWhole && isUtf8(bytes) ? bytes.toString('utf8') : cell
}
