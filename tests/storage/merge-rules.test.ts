import { expect, test } from 'vitest'
import { isMerged, LOGS } from '../../src/main/server/backups/merge/rules'
import { openDatabase } from '../../src/main/server/database/open'
import { MIGRATIONS } from '../../src/main/server/database/migrations'
import { tablesOf } from '../../src/main/server/database/schema'
import { testFolder } from '../support/school'

/** Merging and erasing work from the schema alone, which holds only for tables that keep these rules. */
function faultsOf(migrations) {
  const db = openDatabase(testFolder().path, migrations)
  const faults = tablesOf(db).flatMap((table) => {
    const { name, key, columns, parents } = table
    const types = Object.fromEntries(db.pragma(`table_info(${name})`).map((column) => [column.name, column.type]))
    const references = db.pragma(`foreign_key_list(${name})`)
    const cascades = (parent) => references.every((one) => one.table !== parent || one.on_delete === 'CASCADE')
    const namesAre = (pattern, parent) => columns.every((one) => !pattern.test(one) || parents[one] === parent)
    const ofEveryTable = {
      'is not STRICT': db.pragma(`table_list(${name})`)[0].strict === 1,
      'names a student without a foreign key': namesAre(/student_id$/, 'students'),
      'outlives an erased student': cascades('students'),
      'may hide students in JSON': !columns.some((one) => /(student|child|name).*_json$/.test(one)),
    }
    const ofMergedTables = {
      'has no key': key.length > 0,
      'has a number or a time for its key':
        key.length === 0 || (key.some((one) => types[one] === 'TEXT') && !key.some((one) => one.endsWith('_ms'))),
      'has a second unique key': db.pragma(`index_list(${name})`).every((one) => !one.unique || one.origin === 'pk'),
      'has bytes, which cannot be ranked': !Object.values(types).some((type) => ['BLOB', 'ANY'].includes(type)),
      'names a class without a foreign key': namesAre(/class_id$/, 'classes'),
      'outlives its class': cascades('classes') || ['enrolments', 'games'].includes(name),
      'points to a table that is not merged': Object.values(parents).every((parent) => isMerged({ name: parent })),
      'has a foreign key of several columns': references.every((one) => one.seq === 0),
    }
    return Object.entries({ ...ofEveryTable, ...(isMerged(table) && ofMergedTables) })
      .filter(([, holds]) => !holds)
      .map(([fault]) => `${name} ${fault}`)
  })
  db.close()
  return faults
}

test('every table keeps the rules of merging', () => {
  expect(faultsOf(MIGRATIONS)).toEqual([])
})

test.each([
  ['is not STRICT', '(id TEXT PRIMARY KEY)'],
  ['has no key', '(note TEXT) STRICT'],
  ['has a number or a time for its key', '(id INTEGER PRIMARY KEY) STRICT'],
  ['has a number or a time for its key', '(kind TEXT, time_ms INTEGER, PRIMARY KEY (kind, time_ms)) STRICT'],
  ['has a second unique key', '(id TEXT PRIMARY KEY, code TEXT UNIQUE) STRICT'],
  ['names a student without a foreign key', '(id TEXT PRIMARY KEY, student_id TEXT) STRICT'],
  ['outlives an erased student', '(id TEXT PRIMARY KEY, student_id TEXT REFERENCES students) STRICT'],
  ['may hide students in JSON', '(id TEXT PRIMARY KEY, students_json TEXT) STRICT'],
  ['outlives its class', '(id TEXT PRIMARY KEY, class_id TEXT REFERENCES classes) STRICT'],
  ['points to a table that is not merged', '(id TEXT PRIMARY KEY, pc_id TEXT REFERENCES pcs) STRICT'],
])('a new table is caught if it %s', (fault, definition) => {
  expect(faultsOf([...MIGRATIONS, `CREATE TABLE stickers ${definition}`])).toEqual([`stickers ${fault}`])
})

test('the views of the logs have all of their columns', () => {
  const db = openDatabase(testFolder().path)
  const columnsOf = (name) => db.pragma(`table_xinfo(${name})`).map((column) => column.name)
  expect(['kept_answers', 'kept_claims'].map(columnsOf)).toEqual(
    LOGS.map((log) => expect.arrayContaining(columnsOf(log))),
  )
  db.close()
})
