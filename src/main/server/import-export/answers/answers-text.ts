import { readFile } from 'node:fs/promises'
import { Problem } from '../../../../api/problem'
import { MOST_MEGABYTES } from '../../../../core/roster/list/list'
import { isEncoding } from '../spreadsheets/encoding'
import { cannotRead } from '../spreadsheets/file-kind'
import { kindOfFile } from '../spreadsheets/large-file'
import { MEGABYTE } from '../spreadsheets/limits'
import { csvOf } from '../spreadsheets/spreadsheet'
import { readText } from '../spreadsheets/text-file'
import { readWorkbook, textOf } from '../spreadsheets/workbook'
import { unpack } from '../spreadsheets/zip'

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
