import type { Received } from '../../../../api/sync'
import { mergeStores } from '../../backups/merge/merge'
import { partPathOf, removeWithJournal } from '../../database/backup-files'
import { MIGRATIONS } from '../../database/migrations'
import { openDatabase } from '../../database/open'
import { listed, tablesOf } from '../../database/schema'
import { Store } from '../../database/store'
import type { Report } from '../../progress'
import { linesOf, type Parcel } from '../parcel'
import { parseBody } from './bodies'

/** All the rows of a server in an older format become a copy in that format, which is upgraded and merged as any is. */
export function mergeOlderRows(store: Store, parcel: Parcel, format: number, report: Report): Received {
  const other = new Store(partPathOf(`${parcel.path}-older`), store.now, { isScratch: true })
  try {
    writeCopy(other.dataDir, parcel, format)
    const { changes: rows, answers, students, classes, erased } = mergeStores(store, other, report)
    return { rows, answers, students, classes, erased }
  } finally {
    other.close()
    removeWithJournal(other.dataDir)
  }
}

function writeCopy(folder: string, parcel: Parcel, format: number): void {
  const db = openDatabase(folder, MIGRATIONS.slice(0, format))
  try {
    db.exec('PRAGMA foreign_keys = OFF; BEGIN')
    const addMove = db.prepare('INSERT INTO moves VALUES (:game_id, :number, :move_json)')
    for (const table of tablesOf(db)) {
      const values = table.columns.map((column) => `:${column}`).join()
      const add = db.prepare(`INSERT INTO ${table.name} (${listed(table.columns)}) VALUES (${values})`)
      for (const body of linesOf(parcel, table.name)) {
        const { row, moves } = parseBody(table, body)
        add.run(row)
        for (const move of moves) addMove.run(move)
      }
    }
    // Rows whose parent went with an erased child, and then those that hung on these.
    const orphans = db.prepare<[], { table: string; from: string; parent: string }>(
      `SELECT DISTINCT broken."table", link."from", broken.parent FROM pragma_foreign_key_check AS broken
       JOIN pragma_foreign_key_list(broken."table") AS link ON link.id = broken.fkid`,
    )
    for (let orphan = orphans.get(); orphan; orphan = orphans.get()) {
      const { table, from, parent } = orphan
      const key = tablesOf(db).find(({ name }) => name === parent)?.key
      db.exec(`DELETE FROM ${table} WHERE "${from}" NOT IN (SELECT "${key}" FROM ${parent})`)
    }
    db.exec('COMMIT')
  } finally {
    db.close()
  }
}
