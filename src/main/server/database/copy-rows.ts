import Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import { salvage } from '../salvage'
import { APPLICATION_ID } from './checked-copy'
import { hasHoleInSchema } from './holes'
import { listed, quoted, tablesOf, type Table } from './schema'

interface Index {
  name: string
  origin: string
  partial: number
}

/**
 * Writes a new database of the same format from the rows of a damaged one, with new indexes. The tables in `leftEmpty`
 * are not read. It fails if a row of any other is lost, since a zeroed row breaks its table's constraints.
 */
export function copyRows(damaged: Database.Database, path: string, leftEmpty: readonly string[]): void {
  if (hasHoleInSchema(damaged)) throw new Problem('damagedData')
  const schema = (where: string) =>
    damaged
      .prepare(`SELECT sql FROM sqlite_schema WHERE ${where} AND name NOT GLOB 'sqlite_*'`)
      .pluck()
      .all()
      .join(';\n')
  const db = new Database(path)
  try {
    db.exec('PRAGMA foreign_keys = OFF; PRAGMA cell_size_check = ON; PRAGMA synchronous = OFF')
    db.exec(`BEGIN; ${schema(`type = 'table'`)}; COMMIT`)
    db.prepare('ATTACH ? AS damaged').run(damaged.name)
    db.transaction(() => {
      for (const table of tablesOf(db).filter(({ name }) => !leftEmpty.includes(name))) {
        if (hasLostRows(damaged, table.name, copyTable(db, table))) throw new Problem('damagedData')
      }
    })()
    db.exec('DETACH damaged')
    // Only now, so that no trigger fires for a row that is merely being copied.
    db.exec(`BEGIN; ${schema(`type != 'table'`)}; COMMIT`)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${damaged.pragma('user_version', { simple: true })}`)
    if (db.prepare('PRAGMA foreign_key_check').get()) throw new Problem('damagedData')
  } finally {
    db.close()
  }
}

const indexesOf = (db: Database.Database, table: string) =>
  db.prepare(`SELECT * FROM pragma_index_list(?, 'main')`).all(table) as Index[]

/** Gives the number of rows. */
function copyTable(db: Database.Database, { name, columns }: Table): number {
  // A table without a rowid is stored as the index of its key.
  const isKeyed = db.prepare(`SELECT wr FROM pragma_table_list(?) WHERE schema = 'main'`).pluck().get(name)
  const key = isKeyed ? indexesOf(db, name).find(({ origin }) => origin === 'pk') : undefined
  const rows = `damaged.${quoted(name)} ${key ? `INDEXED BY ${quoted(key.name)}` : 'NOT INDEXED'}`
  return db.prepare(`INSERT INTO main.${quoted(name)} SELECT ${listed(columns)} FROM ${rows}`).run().changes
}

/** An index that knows of more rows than its table gave shows that the fault is in the table. */
function hasLostRows(damaged: Database.Database, table: string, rowCount: number): boolean {
  return indexesOf(damaged, table).some(({ name, partial }) => {
    const count = `SELECT count(1) FROM ${quoted(table)} INDEXED BY ${quoted(name)}`
    return !partial && Number(salvage(() => damaged.prepare(count).pluck().get())) > rowCount
  })
}
