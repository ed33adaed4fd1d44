import { readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { backupsIn } from '../../src/main/server/database/backup-files'
import { openDatabase } from '../../src/main/server/database/open'
import { DATABASE_FILE } from '../../src/main/server/database/disk'
import { MIGRATIONS } from '../../src/main/server/database/migrations'
import { codeOf } from '../support/copies'
import { openSchool, testFolder } from '../support/school'

const LATER = [...MIGRATIONS, 'ALTER TABLE classes ADD COLUMN room TEXT']

function folderWithClass() {
  const school = openSchool()
  school.addClass('Otters', ['Ada'])
  school.store.close()
  return school.folder
}

function inspect(path) {
  const db = new Database(path, { readonly: true })
  const state = {
    version: db.pragma('user_version', { simple: true }),
    classes: db.prepare('SELECT * FROM classes').all(),
  }
  db.close()
  return state
}

test('a commit is durable and stays in the one file', () => {
  const db = openDatabase(testFolder().path)
  const settings = ['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys', 'secure_delete'].map((name) =>
    db.pragma(name, { simple: true }),
  )
  db.close()
  expect(settings).toEqual(['truncate', 2, 1, 1, 1])
})

test('a migration follows a backup', () => {
  const folder = folderWithClass()
  openDatabase(folder.path, LATER).close()
  expect(inspect(folder.file(DATABASE_FILE))).toMatchObject({
    version: LATER.length,
    classes: [{ name: 'Otters', room: null }],
  })
  expect(inspect(backupsIn(folder.file('backups'))[0].path)).toMatchObject({
    version: MIGRATIONS.length,
    classes: [{ name: 'Otters' }],
  })
})

test('a migration that fails changes nothing', () => {
  const folder = folderWithClass()
  const before = inspect(folder.file(DATABASE_FILE))
  expect(() => openDatabase(folder.path, [...LATER, 'DROP TABLE nowhere'])).toThrow('nowhere')
  expect(inspect(folder.file(DATABASE_FILE))).toEqual(before)
})

test('there is no migration without its backup', async () => {
  const folder = folderWithClass()
  folder.write('backups', 'a file in the way')
  expect(await codeOf(() => openDatabase(folder.path, LATER))).toBe('backupFailed')
  expect(inspect(folder.file(DATABASE_FILE)).version).toBe(MIGRATIONS.length)
})

test.each([
  ['newerData', (folder) => openDatabase(folder.path, LATER).close()],
  ['foreignData', (folder) => new Database(folder.file(DATABASE_FILE)).exec('CREATE TABLE recipes (name)').close()],
  ['damagedData', (folder) => folder.write(DATABASE_FILE, 'not a database, '.repeat(100))],
])('%s is refused and left as it is', async (code, prepare) => {
  const folder = testFolder()
  prepare(folder)
  const before = readFileSync(folder.file(DATABASE_FILE))
  expect(await codeOf(() => openDatabase(folder.path))).toBe(code)
  expect(readFileSync(folder.file(DATABASE_FILE)).equals(before)).toBe(true)
})

test('a data folder that cannot be made is named', async () => {
  expect(await codeOf(() => openDatabase(testFolder().write('data', 'a file')))).toBe('noDataFolder')
})

test('a full disk is named', async () => {
  const { store, addClass } = openSchool()
  store.get('PRAGMA max_page_count = 1')
  expect(await codeOf(() => addClass('Otters', Array(300).fill('Ada Okoro')))).toBe('diskFull')
})
