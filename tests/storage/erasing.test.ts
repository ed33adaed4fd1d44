import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { range } from '../../src/core/lists'
import { asProblem, describeForLog, fileProblem } from '../../src/main/server/problems'
import { backUpAs, backUpIfDue, backUpTo } from '../../src/main/server/backups/backups'
import { cleanBackups, eraseEverywhere, finishErasing } from '../../src/main/server/backups/erasing'
import { requireWhole, withFile } from '../../src/main/server/database/checked-copy'
import { openDatabase } from '../../src/main/server/database/open'
import { MIGRATIONS } from '../../src/main/server/database/migrations'
import { editStudent } from '../../src/main/server/school/roster'
import { tablesOf } from '../../src/main/server/database/schema'
import { eraseStudent } from '../../src/main/server/school/students'
import { openPc } from '../support/copies'
import { filesHolding } from '../support/files'
import { fillEveryTable } from '../support/full-school'
import { testFolder } from '../support/school'

async function backedUp() {
  const pc = openPc()
  const { ids } = pc.addClass('Otters', ['Ada Zabriskie', 'Ben Lee'])
  await backUpIfDue(pc.store)
  return { ...pc, studentId: ids[0] }
}

test('an erased child is in no table, and in no byte of the data, its backups or the copies that were kept', async () => {
  const { store, folder, backups, restore, addClass } = openPc()
  const { studentId } = fillEveryTable(store, openPc().store)
  // Enough others to move the child's row from page to page.
  addClass(
    'Owls',
    range(1, 200).map((number) => `Child ${number}`),
  )
  const [second, stick] = [testFolder().path, testFolder().path]
  await backUpTo(store, { role: 'second', path: second })
  await backUpTo(store, { role: 'stick', path: stick })
  await backUpIfDue(store)
  await restore(backups()[0].path)
  editStudent(store, studentId, { family: 'Newname' })
  folder.write('scratch.tablebrook-999999999.part', 'Zabriskie, left by a process that was killed')
  const traces = () =>
    [folder.path, second, stick].flatMap((place) =>
      ['Adaeze', 'Zabriskie', 'Newname'].flatMap((text) => filesHolding(place, text)),
    )
  expect(new Set(traces()).size).toBeGreaterThan(4)

  await eraseEverywhere(store, studentId)
  expect(traces()).toEqual([])
  for (const path of [store.path, ...backups().map((backup) => backup.path)]) {
    withFile(path, (db) => {
      requireWhole(db)
      const holding = tablesOf(db).filter(({ name }) =>
        JSON.stringify(db.prepare(`SELECT * FROM ${name}`).all()).includes(studentId),
      )
      expect(holding.map(({ name }) => name)).toEqual(['erased_students'])
    })
  }
  expect(filesHolding(second, 'O’Neil')).not.toEqual([])
})

test('a restore does not bring them back, even from a copy out of reach and over damaged data', async () => {
  const pc = await backedUp()
  const kept = testFolder().file('kept.db')
  await backUpAs(pc.store, kept)
  await eraseEverywhere(pc.store, pc.studentId)
  for (const damage of [() => undefined, () => writeFileSync(pc.store.path, 'x'.repeat(5000))]) {
    pc.store.close()
    damage()
    await pc.restore(kept)
    expect([pc.rosters(), filesHolding(pc.folder.path, 'Zabriskie')]).toEqual([{ Otters: ['Ben'] }, []])
  }
})

test('a merge that brings word of an erasure cleans the backups too', async () => {
  const pc = await backedUp()
  const home = pc.clone()
  eraseStudent(home.store, pc.studentId)
  await pc.merge(home)
  expect(filesHolding(pc.folder.path, 'Zabriskie')).toEqual([])
})

test('a second folder that was unplugged is cleaned once it is back', async () => {
  const { store, studentId } = await backedUp()
  const drives = testFolder()
  mkdirSync(drives.file('E'))
  await backUpTo(store, { role: 'second', path: drives.file('E') })
  renameSync(drives.file('E'), drives.file('away'))
  await eraseEverywhere(store, studentId)
  renameSync(drives.file('away'), drives.file('E'))
  expect(filesHolding(drives.path, 'Zabriskie')).toHaveLength(1)
  await cleanBackups(store)
  expect([filesHolding(drives.path, 'Zabriskie').length, filesHolding(drives.path, 'Lee').length]).toEqual([0, 1])
})

test('a backup from before an upgrade is cleaned, and keeps its version', async () => {
  const folder = testFolder()
  const old = openDatabase(folder.path, MIGRATIONS.slice(0, 1))
  old.exec(`INSERT INTO students VALUES ('s', 'Ada', 'Zabriskie', 'fox', NULL, NULL, NULL, 1)`).close()
  const { store, backups } = openPc(folder)
  await eraseEverywhere(store, 's')
  expect(filesHolding(folder.path, 'Zabriskie')).toEqual([])
  expect(withFile(backups()[0].path, (db) => db.pragma('user_version', { simple: true }))).toBe(1)
})

test('a damaged file is kept until a child in it is erased', async () => {
  const pc = await backedUp()
  pc.store.close()
  writeFileSync(pc.store.path, readFileSync(pc.store.path).fill(7, 0, 100))
  await pc.restore(pc.backups()[0].path)
  const [damaged] = pc.backups()
  await finishErasing(pc.store)
  expect([damaged.reason, existsSync(damaged.path)]).toEqual(['damaged', true])
  await eraseEverywhere(pc.store, pc.studentId)
  expect(filesHolding(pc.folder.path, 'Zabriskie')).toEqual([])
})

test.each([
  ['classNameTaken', new Problem('classNameTaken', { name: 'Zabriskie' })],
  ['unexpected SyntaxError', asProblem(new SyntaxError('"Zabriskie\n    at Zabriskie.js:1:1" is not valid JSON'))],
  [
    'cannotRead Error ENOENT',
    fileProblem('cannotRead', 'Zabriskie.csv', Object.assign(new Error('Zabriskie'), { code: 'ENOENT' })),
  ],
])('the log says %s and where, but no name', (kinds, error) => {
  const line = describeForLog(error)
  expect(line).toMatch(new RegExp(`${kinds.replaceAll(' ', '.*')}.* erasing.test.ts:\\d+`))
  expect(line).not.toContain('Zabriskie')
})
