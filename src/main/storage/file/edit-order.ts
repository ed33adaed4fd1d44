import type Database from 'better-sqlite3'
import { listed, tablesOf } from './schema'

/**
 * In a merge the greater `edited_ms` wins, so an edit must outrank the row that it replaces even if this PC's clock is
 * behind. These triggers see to that for every table that has the column. They last as long as the connection.
 */
export function keepEditsInOrder(db: Database.Database): void {
  db.exec('CREATE TEMP TABLE edit_order (is_kept INTEGER, replaced_ms INTEGER); INSERT INTO edit_order VALUES (1, 0)')
  for (const { name, key } of tablesOf(db).filter(({ columns }) => columns.includes('edited_ms'))) {
    const thisRow = `(${listed(key)}) = (${listed(key, 'NEW.')})`
    const outrank = (earlierMs: string) =>
      `WHEN (SELECT is_kept FROM edit_order) AND NEW.edited_ms <= ${earlierMs}
       BEGIN UPDATE ${name} SET edited_ms = ${earlierMs} + 1 WHERE ${thisRow}; END`
    // REPLACE fires no UPDATE trigger, so the row that it is about to remove is noted first.
    db.exec(`
      CREATE TEMP TRIGGER ${name}_updated AFTER UPDATE ON ${name} ${outrank('OLD.edited_ms')};
      CREATE TEMP TRIGGER ${name}_replacing BEFORE INSERT ON ${name}
      BEGIN UPDATE edit_order SET replaced_ms = (SELECT edited_ms FROM ${name} WHERE ${thisRow}); END;
      CREATE TEMP TRIGGER ${name}_replaced AFTER INSERT ON ${name} ${outrank('(SELECT replaced_ms FROM edit_order)')}`)
  }
}

/** For work that moves rows without editing them. Call it inside a transaction, which a failure must roll back. */
export function withoutEditing<Result>(db: Database.Database, work: () => Result): Result {
  const wasKept = db.prepare('SELECT is_kept FROM edit_order').pluck().get()
  db.exec('UPDATE edit_order SET is_kept = 0')
  const result = work()
  db.prepare('UPDATE edit_order SET is_kept = ?').run(wasKept)
  return result
}
