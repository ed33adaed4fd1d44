import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import iconv from 'iconv-lite'
import { codeOf } from '../../problems'
import { decodeText, hasByteOrderMark, oneByteEncodingOf, requireDecoded, wideEncodingOf } from './encoding'
import { cannotRead } from './file-kind'

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r{1,2}\n|[\r\u2028\u2029]/g, '\n')
}

/** The first bytes of a file, so that a huge one is refused without being read. */
export function readStart(path: string, byteCount: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: byteCount - 1 })).catch((error) => {
    throw cannotRead(path, error)
  })
}

/** In one pass, so the path may be a pipe. */
export async function readWholeText(path: string): Promise<string> {
  try {
    return decodeText(await readFile(path)).text
  } catch (error) {
    throw cannotRead(path, error)
  }
}

/** Streams a text file in whichever encoding a spreadsheet saved it, with every line end as `\n`. */
export async function* readText(
  path: string,
  encoding?: string,
  onRead?: (byteCount: number) => void,
): AsyncGenerator<string> {
  try {
    const chosen = encoding && !hasByteOrderMark(await readStart(path, 3)) ? encoding : undefined
    const found = chosen ?? (await encodingOf(path))
    const decoder = iconv.getDecoder(typeof found === 'string' ? found : oneByteEncodingOf(found))
    const stream = createReadStream(path)
    let heldBack = ''
    for await (const bytes of stream) {
      onRead?.(stream.bytesRead)
      const text = heldBack + decoder.write(bytes)
      if (chosen) requireDecoded(text, chosen)
      // The other half of a Windows line end may be in the next chunk.
      heldBack = /\r*$/.exec(text.slice(-2))?.[0] ?? ''
      yield withPlainLineEnds(text.slice(0, text.length - heldBack.length))
    }
    yield decoder.end() ?? ''
  } catch (error) {
    throw cannotRead(path, error)
  }
}

/** The file's encoding, or else its first part that is not UTF-8. */
export async function encodingOf(path: string): Promise<string | Buffer> {
  const utf8 = new TextDecoder('utf-8', { fatal: true })
  let latest: Buffer | undefined
  try {
    for await (const bytes of createReadStream(path)) {
      const wide = !latest && wideEncodingOf(bytes)
      if (wide) return wide
      latest = bytes
      utf8.decode(bytes, { stream: true })
    }
    utf8.decode()
    return 'utf8'
  } catch (error) {
    if (latest && codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') return latest
    throw error
  }
}
