import type Database from 'better-sqlite3'

export interface Table {
  name: string
  /** Those that are stored, and so not the generated ones. */
  columns: string[]
  key: string[]
  /** For each column that is a foreign key, the table that it points to. */
  parents: Record<string, string>
}

const tablesByDefinition = new Map<unknown, readonly Table[]>()

/** The tables as the file itself describes them, in the order in which they were made. A merge asks many times. */
export function tablesOf(db: Database.Database): Table[] {
  const definition = db.prepare(`SELECT group_concat(sql) FROM sqlite_schema WHERE type = 'table'`).pluck().get()
  const tables = tablesByDefinition.get(definition) ?? readTables(db)
  tablesByDefinition.set(definition, tables)
  return [...tables]
}

function readTables(db: Database.Database): Table[] {
  const names = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`).pluck()
  const columns = db.prepare('SELECT name FROM pragma_table_info(?)').pluck()
  const key = db.prepare('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk').pluck()
  const parents = db.prepare('SELECT "from", "table" FROM pragma_foreign_key_list(?)').raw()
  return (names.all() as string[]).map((name) => ({
    name,
    columns: columns.all(name) as string[],
    key: key.all(name) as string[],
    parents: Object.fromEntries(parents.all(name) as [string, string][]),
  }))
}

/** The names of the tables whose rows are about a student, or about a class. */
export function tablesAbout(db: Database.Database, column: 'student_id' | 'class_id'): string[] {
  return tablesOf(db).flatMap(({ name, columns }) => (columns.includes(column) ? name : []))
}

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`

/** Columns as a list in SQL, each after the same prefix. */
export function listed(columns: readonly string[], prefix = ''): string {
  return columns.map((column) => prefix + quoted(column)).join(', ')
}
