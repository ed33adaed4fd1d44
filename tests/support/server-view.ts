import { parse } from 'csv-parse/sync'
import { expect } from 'vitest'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'

/** The server's view has the rows and columns of this PC's export, but for the number after a class's name. */
export async function expectViewIsExport(database, store) {
  const byId = (one, other) => one.id.localeCompare(other.id)
  const exported = parse([...exportAnswers(store)].join(''), { columns: true, bom: true })
  const rows = await database.sql('SELECT *, day::text FROM tablebrook.answers')
  const textOf = (value) => (value instanceof Date ? value.toISOString() : String(value ?? ''))
  const viewed = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, textOf(value)])),
  )
  expect(viewed.sort(byId)).toEqual(
    exported.map((row) => ({ ...row, class: row.class.replace(/ \(\d\)$/, '') })).sort(byId),
  )
  return viewed
}
