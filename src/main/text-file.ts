import { createReadStream } from 'node:fs'
import iconv from 'iconv-lite'
import { Problem } from '../api/problem'
import { codeOf, fileProblem } from './problems'

/** Streams a text file in whichever encoding a spreadsheet saved it, with every line end as `\n`. */
export async function* readText(path: string): AsyncGenerator<string> {
  try {
    const decoder = iconv.getDecoder(await encodingOf(path))
    let heldBack = ''
    for await (const bytes of createReadStream(path)) {
      const text = heldBack + decoder.write(bytes)
      // The other half of a Windows line end may be in the next chunk.
      heldBack = /\r*$/.exec(text.slice(-2))?.[0] ?? ''
      yield text.slice(0, text.length - heldBack.length).replace(/\r+\n|\r/g, '\n')
    }
    yield decoder.end() ?? ''
  } catch (error) {
    throw error instanceof Problem ? error : fileProblem('cannotRead', path, error)
  }
}

async function encodingOf(path: string): Promise<'utf8' | 'utf16le' | 'utf16be' | 'windows1252'> {
  const utf8 = new TextDecoder('utf-8', { fatal: true })
  let isFirstChunk = true
  try {
    for await (const bytes of createReadStream(path)) {
      const wide = isFirstChunk && wideEncodingOf(path, bytes)
      if (wide) return wide
      isFirstChunk = false
      utf8.decode(bytes, { stream: true })
    }
    utf8.decode()
    return 'utf8'
  } catch (error) {
    if (codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'windows1252'
    throw error
  }
}

function wideEncodingOf(path: string, start: Buffer): 'utf16le' | 'utf16be' | null {
  const hex = start.toString('hex', 0, 4)
  if (/^(fffe|(?!00)..00..00)/.test(hex)) return 'utf16le'
  if (/^(feff|00..00(?!00)..)/.test(hex)) return 'utf16be'
  if (start.includes(0) || start.toString('latin1', 0, 4) === '%PDF') {
    throw new Problem('cannotRead', { path, detail: 'it is not a text file; save it as CSV first' })
  }
  return null
}
