import type Database from 'better-sqlite3'
import { quoted } from './schema'

/** Half a disk sector, and longer than any name. */
const ZEROS = 256

export function hasHoleInSchema(db: Database.Database): boolean {
  return db.prepare(`SELECT 1 FROM sqlite_schema WHERE instr(CAST(sql AS BLOB), x'00')`).get() !== undefined
}

/** A sector can lie wholly inside one long text, where SQLite's checks do not look. An answer is too short for that. */
export function hasHoleInText(db: Database.Database): boolean {
  const texts = db
    .prepare(
      `SELECT tables.name AS tableName, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
       WHERE tables.type = 'table' AND tables.name != 'answers' AND columns.type = 'TEXT'`,
    )
    .all() as { tableName: string; name: string }[]
  const isSpoilt = ({ name }: { name: string }) =>
    name.endsWith('_json')
      ? `NOT json_valid(${quoted(name)})`
      : `(octet_length(${quoted(name)}) >= ${ZEROS} AND instr(CAST(${quoted(name)} AS BLOB), zeroblob(${ZEROS})))`
  return (
    hasHoleInSchema(db) ||
    [...Map.groupBy(texts, ({ tableName }) => tableName)].some(([tableName, columns]) =>
      db.prepare(`SELECT 1 FROM ${quoted(tableName)} WHERE ${columns.map(isSpoilt).join(' OR ')}`).get(),
    )
  )
}
