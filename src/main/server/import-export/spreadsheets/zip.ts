import { Unzip, UnzipInflate } from 'fflate'
import { Problem } from '../../../../api/problem'
import { MOST_MEGABYTES_UNPACKED } from '../../../../core/roster/list/list'
import { MEGABYTE } from './limits'

const BYTES_AT_A_TIME = 8192

/** Counts what really comes out, since the sizes that a zip file states may be false. */
export function unpack(bytes: Buffer): Map<string, Buffer> {
  const entries = new Map<string, Buffer[]>()
  let size = 0
  const unzip = new Unzip((entry) => {
    const chunks: Buffer[] = []
    entries.set(entry.name, chunks)
    entry.ondata = (error, chunk) => {
      if (error) throw error
      size += chunk.length
      if (Math.max(size, entry.originalSize ?? 0) > MOST_MEGABYTES_UNPACKED * MEGABYTE) {
        throw new Problem('workbookUnpacksTooLarge', { megabytes: MOST_MEGABYTES_UNPACKED })
      }
      chunks.push(Buffer.from(chunk))
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  try {
    for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
      unzip.push(bytes.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= bytes.length)
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('workbookDamaged')
  }
  return new Map([...entries].map(([name, chunks]) => [name, Buffer.concat(chunks)]))
}
