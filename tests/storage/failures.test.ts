import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { range } from '../../src/core/lists'
import { backUpAs, backUpIfDue, backUpTo } from '../../src/main/server/backups/backups'
import { lastGoodBackup, setDamagedAside } from '../../src/main/server/backups/restore'
import { openDatabase } from '../../src/main/server/database/open'
import { MIGRATIONS } from '../../src/main/server/database/migrations'
import { codeOf, openPc, problemOf, withOtters } from '../support/copies'
import { filesHolding } from '../support/files'
import { DAY_MS, testFolder } from '../support/school'

/** Spoils the first page of a table. The file still opens. */
function withBadPage(store, table) {
  const { rootpage } = store.get('SELECT rootpage FROM sqlite_schema WHERE name = ?', table)
  return readFileSync(store.path).fill(7, (rootpage - 1) * 4096, rootpage * 4096)
}

test.each([
  ['emptyCopy', () => ''],
  ['truncatedCopy', ({ store }) => readFileSync(store.path).subarray(0, 10)],
  ['truncatedCopy', ({ store }) => readFileSync(store.path).subarray(0, -1)],
  ['foreignData', () => '%PDF-1.7 '.repeat(100)],
  ['foreignData', () => new Database(':memory:').exec('CREATE TABLE recipes (name)').serialize()],
  ['newerData', () => openDatabase(testFolder().path, [...MIGRATIONS, '']).serialize()],
  ['damagedCopy', ({ store }) => withBadPage(store, 'answers')],
  ['damagedCopy', ({ store }) => new Database(readFileSync(store.path)).exec('DROP TABLE help').serialize()],
])('a file that is offered as a backup is refused as %s, and nothing changes', async (code, bytesOf) => {
  const pc = await withOtters()
  const path = testFolder().write('offered.db', bytesOf(pc))
  const before = [path, pc.store.path].map((one) => readFileSync(one, 'base64'))
  for (const use of [pc.restore, pc.merge]) {
    expect(await problemOf(() => use(path))).toMatchObject({ data: { code }, message: expect.stringContaining(path) })
  }
  expect([path, pc.store.path].map((one) => readFileSync(one, 'base64'))).toEqual(before)
  expect(readdirSync(pc.folder.path)).toEqual(['tablebrook.db', 'tablebrook.db-journal'])
})

test('a folder that was copied in the middle of a write merges as it stood before that write', async () => {
  const [other, copy] = [await withOtters(), testFolder()]
  other.store.run('PRAGMA cache_size = 1')
  other.store.transaction(() => {
    other.addClass(
      'Half written',
      range(1, 250).map((number) => `Child ${number}`),
    )
    for (const name of ['tablebrook.db', 'tablebrook.db-journal'])
      copyFileSync(other.folder.file(name), copy.file(name))
  })
  const pc = openPc()
  await pc.merge(copy.path)
  expect([pc.rosters(), readdirSync(copy.path).length]).toEqual([{ Otters: ['Ada', 'Ben'] }, 2])
})

test('a disk that fills during a merge loses nothing, and the merge works once there is room', async () => {
  const [pc, other] = [await withOtters(), openPc()]
  other.addClass(
    'Owls',
    range(1, 200).map((number) => `Child ${number}`),
  )
  const before = pc.shared()
  pc.store.get('PRAGMA max_page_count = 1')
  expect(await codeOf(() => pc.merge(other))).toBe('diskFull')
  expect(pc.shared()).toEqual(before)
  pc.store.get('PRAGMA max_page_count = 100000')
  expect(await pc.merge(other)).toMatchObject({ students: 200 })
})

/** Root may write anywhere, so the work is done as another user. */
async function whileReadOnly(folder, work) {
  const journal = join(folder, 'tablebrook.db-journal')
  const isRoot = process.geteuid() === 0
  chmodSync(folder, 0o555)
  chmodSync(journal, 0o444)
  if (isRoot) process.seteuid(65534)
  try {
    await work()
  } finally {
    if (isRoot) process.seteuid(0)
    chmodSync(folder, 0o755)
    chmodSync(journal, 0o644)
  }
}

test('a read-only folder says so, and can still be backed up to a stick', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows ignores the mode of a folder')
  const [pc, stick] = [await withOtters(), testFolder().path]
  const answer = () => pc.answer(pc.classId, pc.ids[0], '2x2=4')
  chmodSync(stick, 0o777)
  await whileReadOnly(pc.folder.path, async () => {
    expect(await codeOf(answer)).toBe('readOnly')
    expect((await problemOf(() => backUpIfDue(pc.store))).message).toContain('permission is denied')
    await backUpTo(pc.store, { role: 'stick', path: stick })
  })
  expect(filesHolding(stick, 'Otters')).toHaveLength(1)
  await answer()
  expect(pc.count('answers')).toBe(2)
})

test('a folder that vanishes is not made anew, and works once it is back', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows cannot rename a folder that holds an open file')
  const [pc, pocket] = [await withOtters(), testFolder().file('away')]
  const answer = () => pc.answer(pc.classId, pc.ids[0], '2x2=4')
  renameSync(pc.folder.path, pocket)
  expect([await codeOf(answer), await codeOf(answer)]).toEqual(['diskFailed', 'dataGone'])
  expect(existsSync(pc.folder.path)).toBe(false)
  renameSync(pocket, pc.folder.path)
  await answer()
  expect(pc.count('answers')).toBe(2)
})

test('a second program on the same data is waited for, then named, and sees a restore', async () => {
  const pc = await withOtters()
  const second = openPc(pc.folder)
  await backUpIfDue(pc.store)
  await second.answer(pc.classId, pc.ids[0], '2x2=4')
  expect(pc.store.get('PRAGMA busy_timeout').timeout).toBeGreaterThan(1000)
  pc.store.get('PRAGMA busy_timeout = 0')
  await second.store.longTransaction(async () => {
    expect(await codeOf(() => pc.answer(pc.classId, pc.ids[0], '3x3=9'))).toBe('busy')
  })
  expect(pc.count('answers')).toBe(2)
  await pc.restore(pc.backups()[0].path)
  expect(second.count('answers')).toBe(1)
})

test('damaged data is never backed up, and is kept when the last good backup replaces it', async () => {
  const pc = await withOtters()
  await backUpIfDue(pc.store)
  const good = pc.shared()
  pc.clock.nowMs += DAY_MS
  await backUpIfDue(pc.store)
  const damaged = withBadPage(pc.store, 'answers')
  pc.store.close()
  for (const path of [pc.store.path, pc.backups()[0].path]) writeFileSync(path, damaged)

  pc.clock.nowMs += DAY_MS
  expect(await codeOf(() => backUpIfDue(pc.store))).toBe('damagedData')
  expect(await codeOf(() => backUpAs(pc.store, pc.folder.file('copy.db')))).toBe('damagedData')
  expect(lastGoodBackup(pc.store)).toBe(pc.backups()[1].path)
  await pc.restore(lastGoodBackup(pc.store))
  expect(pc.shared()).toEqual(good)
  expect(readFileSync(pc.backups()[0].path).equals(damaged)).toBe(true)
})

test('only damaged data can be set aside for a fresh start', async () => {
  const pc = await withOtters()
  expect(await codeOf(() => setDamagedAside(pc.store))).toBe('badRequest')
  pc.store.close()
  writeFileSync(pc.store.path, 'not a database '.repeat(100))
  expect(await codeOf(() => lastGoodBackup(pc.store))).toBe('noGoodBackup')
  setDamagedAside(pc.store)
  expect(filesHolding(pc.folder.path, 'not a database')).toEqual([expect.stringContaining('damaged.db')])
})
