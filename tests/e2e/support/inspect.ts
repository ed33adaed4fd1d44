// Opens a data folder as the app does, and prints what it holds. It runs on Electron's Node.
import { existsSync } from 'node:fs'
import { backupsFolderOf, backupsIn } from '../../../src/main/server/database/backup-files'
import { requireWhole, withFile } from '../../../src/main/server/database/checked-copy'
import { openDatabase } from '../../../src/main/server/database/open'
import { MIGRATIONS } from '../../../src/main/server/database/migrations'
import { Store } from '../../../src/main/server/database/store'
import { rebuildSummaries } from '../../../src/main/server/figures/summaries'

function inspect(dataDir) {
  const store = new Store(dataDir)
  const wasMidWrite = existsSync(`${store.path}-journal`)
  const version = withFile(store.path, (db) => db.pragma('user_version', { simple: true }), false)
  const db = openDatabase(dataDir, version > MIGRATIONS.length ? [...MIGRATIONS, ''] : MIGRATIONS)
  requireWhole(db)
  const column = (sql) => db.prepare(sql).pluck().all()
  const answersIn = (file) => (requireWhole(file), file.prepare('SELECT count(*) FROM answers').pluck().get())
  const found = {
    wasMidWrite,
    isUpgraded: version > MIGRATIONS.length,
    hasLaterTable: column(`SELECT 1 FROM sqlite_schema WHERE name = 'later'`).length > 0,
    answers: answersIn(db),
    sittingIds: column('SELECT id FROM sittings ORDER BY id'),
    answeredIds: column('SELECT sitting_id FROM answers WHERE sitting_id NOT NULL ORDER BY 1'),
    answersInBackups: backupsIn(backupsFolderOf(dataDir)).map(({ path }) => withFile(path, answersIn)),
  }
  if (found.isUpgraded) return found

  const summaries = () => String(column('SELECT summary_json FROM fact_summaries ORDER BY student_id, fact'))
  const before = summaries()
  store.transaction(() => column('SELECT id FROM students').forEach((id) => rebuildSummaries(store, id)))
  return { ...found, summariesAgree: summaries() === before }
}

console.log(JSON.stringify(process.argv.slice(2).map(inspect)))
