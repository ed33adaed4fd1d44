import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import iconv from 'iconv-lite'
import { codeOf } from '../../problems'
import { decodeText, oneByteEncodingOf, wideEncodingOf, type Encoding } from './encoding'
import { cannotRead } from './file-kind'

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r{1,2}\n|[\r\u2028\u2029]/g, '\n')
}

/** In one pass, so the path may be a pipe. */
export async function readWholeText(path: string): Promise<string> {
  try {
    return decodeText(await readFile(path))
  } catch (error) {
    throw cannotRead(path, error)
  }
}

/** Streams a text file in whichever encoding a spreadsheet saved it, with every line end as `\n`. */
export async function* readText(path: string, onRead?: (byteCount: number) => void): AsyncGenerator<string> {
  try {
    const decoder = iconv.getDecoder(await encodingOf(path))
    const stream = createReadStream(path)
    let heldBack = ''
    for await (const bytes of stream) {
      onRead?.(stream.bytesRead)
      const text = heldBack + decoder.write(bytes)
      // The other half of a Windows line end may be in the next chunk.
      heldBack = /\r*$/.exec(text.slice(-2))?.[0] ?? ''
      yield withPlainLineEnds(text.slice(0, text.length - heldBack.length))
    }
    yield decoder.end() ?? ''
  } catch (error) {
    throw cannotRead(path, error)
  }
}

async function encodingOf(path: string): Promise<Encoding> {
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
    if (latest && codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') return oneByteEncodingOf(latest)
    throw error
  }
}
