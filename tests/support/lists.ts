import type { ListChoices } from '../../src/core/roster/list/list'
import { readList } from '../../src/core/roster/list/read-list'
import { decodeList } from '../../src/main/server/import-export/spreadsheets/list-file'

/** A list as "Given/Family@Class", with its skipped rows as "row reason". */
export async function readingOf(content, choices: ListChoices = {}, encoding?: string) {
  const { students, skipped, ...rest } = readList(await decodeList(content, encoding), choices)
  return {
    ...rest,
    questions: rest.doubts.map(({ question }) => question),
    students: students.map(({ given, family, classes }) => [`${given}/${family}`, ...classes].join('@')).join('; '),
    skipped: skipped.map(({ row, reason }) => `${row} ${reason}`).join('; '),
  }
}
