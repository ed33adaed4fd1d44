// Runs as Electron's main process, and writes with the app's own storage code until it is killed.
import { writeSync } from 'node:fs'
import { importAnswers } from '../../../src/main/server/import-export/answers/import-answers'
import { mergeFile } from '../../../src/main/server/backups/merge/merge-file'
import { restore } from '../../../src/main/server/backups/restore'
import { openDatabase } from '../../../src/main/server/database/open'
import { MIGRATIONS } from '../../../src/main/server/database/migrations'
import { saveStep } from '../../../src/main/server/play/sittings'
import { Store } from '../../../src/main/server/database/store'
import { stepOf } from '../../support/steps'

const { work, dataDir, path, classId, studentId } = JSON.parse(process.env.WRITER_ORDER)
const store = new Store(dataDir)
const say = (line) => writeSync(1, `${line}\n`)
const ignore = () => undefined

const WORKS = {
  answer() {
    for (let turn = 0; ; turn += 1) {
      const step = stepOf(classId, studentId, `${2 + (turn % 9)}x${2 + (turn % 7)}=${turn % 60}`)
      saveStep(store, step)
      say(step.sitting.id)
    }
  },
  import: () => importAnswers(store, path),
  merge: () => mergeFile(store, path, ignore, ignore),
  restore: () => restore(store, path, ignore, ignore),
  upgrade: () => openDatabase(dataDir, [...MIGRATIONS, 'CREATE TABLE later AS SELECT * FROM answers']),
}

store.get('SELECT 1')
say('ready')
await WORKS[work]()
say('done')
// It stays, so that it ends only by being killed.
await new Promise(() => setInterval(ignore, 1000))
