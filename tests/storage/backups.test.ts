import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { NO_WRONG_TRIES } from '../../src/core/pin/pin'
import { backUpAs, backUpIfDue, backUpTo } from '../../src/main/server/backups/backups'
import { findDataFolder } from '../../src/main/server/backups/data-folder'
import { moveData } from '../../src/main/server/backups/move'
import { placeOf } from '../../src/main/server/backups/places'
import { mergeFile } from '../../src/main/server/backups/merge/merge-file'
import { lookInside, restore } from '../../src/main/server/backups/restore'
import { readPin, writePin } from '../../src/main/server/lock/pin'
import { codeOf, ignore, openPc, problemOf, withOtters } from '../support/copies'
import { filesHolding } from '../support/files'
import { DAY_MS, testFolder } from '../support/school'

const pinOf = (pinHash) => ({ pinHash, recoveryHash: pinHash, ...NO_WRONG_TRIES })
const throwing = (code) => () => {
  throw new Problem(code)
}
const refuse = throwing('wrongCopyPin')

test('there is a backup for each day, and none of nothing', async () => {
  const pc = openPc()
  await backUpIfDue(pc.store)
  expect(pc.backups()).toEqual([])
  pc.addClass('Otters', ['Ada'])
  for (const days of [0, 0, 1, 0]) {
    pc.clock.nowMs += days * DAY_MS
    await backUpIfDue(pc.store)
  }
  expect(pc.backups().map(({ day }) => day)).toEqual(['2026-03-11', '2026-03-10'])
})

test('new work is backed up the same day, and with a clock set back the latest backup is still the last made', async () => {
  const pc = await withOtters()
  await backUpIfDue(pc.store)
  pc.clock.nowMs -= 900 * DAY_MS
  for (const name of ['Owls', 'Voles']) {
    await new Promise((resolve) => setTimeout(resolve, 20))
    pc.addClass(name, ['Cy'])
    await backUpIfDue(pc.store)
  }
  expect(pc.backups()).toHaveLength(3)
  expect((await lookInside(pc.store, pc.backups()[0].path, ignore)).classes).toHaveLength(3)
})

test('a second folder that has gone is named, is not made anew, and does not stop the backup here', async () => {
  const pc = await withOtters()
  const second = testFolder().path
  await backUpTo(pc.store, { role: 'second', path: second })
  rmSync(second, { recursive: true })
  expect((await problemOf(() => backUpIfDue(pc.store))).message).toContain(`has not reached ${second}`)
  expect([pc.backups().length, existsSync(second)]).toEqual([1, false])
})

test('a backup replaces an earlier one, but not the data or any other file', async () => {
  const { store } = await withOtters()
  const folder = testFolder()
  for (let times = 0; times < 2; times += 1) await backUpAs(store, folder.file('copy.db'))
  const paths = [store.path, folder.write('essay.db', 'Dear parents'), folder.path, folder.file('no/such.db')]
  expect(await Promise.all(paths.map((path) => codeOf(() => backUpAs(store, path))))).toEqual([
    'notABackupPath',
    'fileInTheWay',
    'fileInTheWay',
    'cannotWrite',
  ])
  expect(readdirSync(folder.path)).toEqual(['copy.db', 'essay.db'])
})

test('an empty data folder, as on a wiped PC, does not replace a backup that has classes', async () => {
  const [pc, wiped] = [await withOtters(), openPc()]
  const path = testFolder().file('nightly.db')
  for (const { store } of [wiped, wiped, pc]) await backUpAs(store, path)
  await expect(backUpAs(wiped.store, path)).rejects.toThrow('this data folder has none')
  expect(await lookInside(pc.store, path, ignore)).toMatchObject({ answers: 1 })
})

test('a restore shows what it holds and lacks, keeps what it replaces, and so can be undone', async () => {
  const pc = await withOtters()
  await backUpIfDue(pc.store)
  const then = pc.shared()
  await pc.answer(pc.classId, pc.ids[1], '2x2=4 2x3=6')
  await backUpTo(pc.store, { role: 'second', path: testFolder().path })
  const now = pc.shared()
  const [{ path }] = pc.backups()
  expect(await lookInside(pc.store, path, ignore)).toMatchObject({
    classes: [{ name: 'Otters', students: 2, answers: 1 }],
    lastDay: '2026-03-10',
    answersLacking: 2,
  })
  await pc.restore(path)
  expect(pc.shared()).toEqual(then)
  expect(placeOf(pc.store, 'second')).toBeDefined()
  await pc.restore(pc.backups().find(({ reason }) => reason === 'before-restore').path)
  expect(pc.shared()).toEqual(now)
})

test('neither a restore nor a merge is a way past a PIN', async () => {
  const [open, guarded, other] = [await withOtters(), await withOtters(), await withOtters()]
  writePin(guarded.store, pinOf('ours'))
  writePin(other.store, pinOf('theirs'))
  expect(await codeOf(() => mergeFile(open.store, other.store.path, refuse, ignore))).toBe('wrongCopyPin')
  expect(await codeOf(() => restore(guarded.store, other.store.path, refuse, ignore))).toBe('wrongCopyPin')
  expect([open.count('classes'), guarded.backups()]).toEqual([1, []])

  await guarded.restore(open.store.path)
  await guarded.merge(other)
  await restore(open.store, other.store.path, refuse, ignore)
  expect([guarded, open].map(({ store }) => readPin(store).pinHash)).toEqual(['ours', 'theirs'])
})

test('the data moves with its backups, is found there, and can move back', async () => {
  const pc = await withOtters()
  await backUpIfDue(pc.store)
  const [before, home, stick] = [pc.shared(), pc.folder.path, testFolder()]
  const found = () =>
    findDataFolder({ chosen: undefined, usual: home, env: {}, programPath: null, platform: 'linux', pcName: 'PC' })
      .dataDir
  for (const [to, left] of [
    [stick.path, home],
    [home, stick.path],
  ]) {
    pc.store.switchTo(await moveData(pc.store, { home, to }, ignore), { mustExist: true })
    expect([found(), pc.shared(), pc.backups().length]).toEqual([pc.store.dataDir, before, 1])
    expect(filesHolding(left, 'Otters')).toEqual([])
  }
  expect(found()).toBe(home)
})

test('a move that is refused or cancelled leaves everything where it was', async () => {
  const pc = await withOtters()
  const [home, taken, stick] = [pc.folder.path, testFolder(), testFolder()]
  const other = await withOtters()
  other.store.close()
  renameSync(other.folder.path, taken.file('Tablebrook data'))
  const bytes = readFileSync(pc.store.path)
  const move = (to, report = ignore) => codeOf(() => moveData(pc.store, { home, to }, report))
  expect(await move(taken.path)).toBe('folderHasData')
  expect(await move(join(home, 'backups'))).toBe('folderInsideData')
  expect(await move(stick.path, throwing('cancelled'))).toBe('cancelled')
  expect([readdirSync(home), readdirSync(stick.path)]).toEqual([['tablebrook.db', 'tablebrook.db-journal'], []])
  expect(readFileSync(pc.store.path).equals(bytes)).toBe(true)
})

test('an automatic backup gives way to play that keeps starting it again, and is made once play stops', async () => {
  const { store, classId, ids, answer, backups } = await withOtters()
  store.db.exec('CREATE TABLE ballast AS SELECT zeroblob(12e6) AS bytes')
  let [isPlaying, moves] = [true, 0]
  async function play() {
    if (!isPlaying || (moves += 1) > 50) return
    await answer(classId, ids[0], '7x8=56')
    setImmediate(play)
  }
  await play()
  expect(await codeOf(() => backUpIfDue(store))).toBe('busy')
  isPlaying = false
  await backUpIfDue(store)
  expect(backups()).toHaveLength(1)
})
