import { readFile, stat } from 'node:fs/promises'
import iconv from 'iconv-lite'
import type { EncodingGuess } from '../../../../api/lists'
import { Problem } from '../../../../api/problem'
import { MOST_MEGABYTES } from '../../../../core/roster/list/list'
import { accentedAmong } from '../../../../core/roster/names'
import { isEncoding, oneByteEncodingOf } from '../spreadsheets/encoding'
import { cannotRead, kindOf } from '../spreadsheets/file-kind'
import { MEGABYTE } from '../spreadsheets/limits'
import { csvOf } from '../spreadsheets/spreadsheet'
import { encodingOf, readStart, readText } from '../spreadsheets/text-file'
import { readWorkbook, textOf } from '../spreadsheets/workbook'
import { unpack } from '../spreadsheets/zip'

async function kindOfFile(path: string): Promise<{ kind: 'text' | 'workbook'; size: number }> {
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

/** Streams an answers file as CSV text, and says what share of it has been read. */
export async function* answersText(
  path: string,
  encoding?: string,
  report?: (share: number) => void,
): AsyncGenerator<string> {
  if (encoding !== undefined && !isEncoding(encoding)) throw new Problem('noSuchEncoding', { encoding })
  try {
    const { kind, size } = await kindOfFile(path)
    if (kind === 'text') return yield* readText(path, encoding, (bytes) => report?.(bytes / size))

    // A workbook cannot be streamed. Its hidden rows are answers too.
    if (size > MOST_MEGABYTES * MEGABYTE) throw new Problem('answersWorkbookTooLarge', { megabytes: MOST_MEGABYTES })
    const { sheets } = await readWorkbook(unpack(await readFile(path)))
    const withAnswers = sheets.filter(({ rows }) =>
      rows.slice(0, 20).some((row) => row.some((cell) => /^fact$/i.test(textOf(cell)))),
    )
    if (withAnswers.length > 1) throw new Problem('answersOnSeveralSheets')
    yield csvOf((withAnswers[0] ?? sheets[0])?.rows.map((row) => row.map(textOf)) ?? [], ',')
  } catch (error) {
    throw cannotRead(path, error)
  }
}
