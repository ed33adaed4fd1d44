import { readFile, stat } from 'node:fs/promises'
import { MOST_MEGABYTES } from '../../../../core/roster/list/list'
import { cannotRead, kindOf, Unreadable } from '../spreadsheets/file-kind'
import { readStart } from '../spreadsheets/list-file'
import { csvOf } from '../spreadsheets/spreadsheet'
import { readText } from '../spreadsheets/text-file'
import { MEGABYTE, readWorkbook } from '../spreadsheets/workbook'

/** Streams an answers file as CSV text, and says what share of it has been read. */
export async function* answersText(path: string, report?: (share: number) => void): AsyncGenerator<string> {
  try {
    const file = await stat(path)
    const { size } = file
    // It is read more than once: for its kind, its encoding and the order of its dates.
    if (!file.isFile() && !file.isDirectory()) throw new Unreadable('it is a pipe or a device; save it as a file first')
    if (kindOf(await readStart(path, MEGABYTE)) === 'text')
      return yield* readText(path, (bytes) => report?.(bytes / size))

    // A workbook cannot be streamed.
    if (size > MOST_MEGABYTES * MEGABYTE)
      throw new Unreadable(`it is a workbook of more than ${MOST_MEGABYTES} MB; save it as CSV`)
    const sheets = await readWorkbook(await readFile(path))
    const withAnswers = sheets.filter(({ rows }) =>
      rows.slice(0, 20).some((row) => row.some((cell) => /^fact$/i.test(cell))),
    )
    if (withAnswers.length > 1) throw new Unreadable('it has answers on several sheets; save each one as CSV')
    yield csvOf((withAnswers[0] ?? sheets[0])?.rows ?? [], ',')
  } catch (error) {
    throw cannotRead(path, error)
  }
}
