import { stat } from 'node:fs/promises'
import iconv from 'iconv-lite'
import type { EncodingGuess } from '../../../../api/lists'
import { Problem } from '../../../../api/problem'
import { accentedAmong } from '../../../../core/roster/names'
import { oneByteEncodingOf } from './encoding'
import { cannotRead, kindOf } from './file-kind'
import { MEGABYTE } from './limits'
import { encodingOf, readStart } from './text-file'

/** Looks at a file that may be too large to read whole. */
export async function kindOfFile(path: string): Promise<{ kind: 'text' | 'workbook'; size: number }> {
  const file = await stat(path)
  // It is read more than once: for its kind, its encoding and the order of its dates.
  if (!file.isFile() && !file.isDirectory()) throw new Problem('fileIsPipe')
  const kind = kindOf(await readStart(path, MEGABYTE))
  if (kind === 'markup') throw new Problem('fileIsMarkup')
  return { kind, size: file.size }
}

/** How the accented names read, in this encoding or the likeliest. Null for a file that leaves no doubt. */
export async function guessEncoding(path: string, chosen?: string): Promise<EncodingGuess | null> {
  try {
    const found = (await kindOfFile(path)).kind === 'text' ? await encodingOf(path) : ''
    if (typeof found === 'string') return null
    const encoding = chosen ?? oneByteEncodingOf(found)
    return { encoding, names: accentedAmong(iconv.decode(found, encoding).split(/[,;|"\t\r\n]/)) }
  } catch (error) {
    throw cannotRead(path, error)
  }
}
