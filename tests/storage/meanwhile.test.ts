import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { range } from '../../src/core/lists'
import { ownFolderIn } from '../../src/main/server/backups/places'
import { backupsIn, partPathOf } from '../../src/main/server/database/backup-files'
import { requireWhole, withFile } from '../../src/main/server/database/checked-copy'
import { openSchool, testFolder } from '../support/school'
import { serve } from '../support/server'
import { rightAnswerIn, typing } from '../support/sitting-views'

/** The teacher at her desk, and a child in the middle of practice on a screen of their own. */
async function lesson() {
  const { store, addClass, count } = openSchool()
  const names = range(1, 8).map((n) => `Child ${n}`)
  const { classId, ids } = addClass('Otters', names)
  const elsewhere = testFolder()
  const { server, window, screen } = serve(store)
  const desk = window({ askWhereToSave: async (name) => elsewhere.file(name), choosePath: async () => elsewhere.path })
  const child = screen(classId, ids[0])
  const own = { studentId: ids[0], sittingId: crypto.randomUUID() }
  let shown = await child.call('sittings.start', {
    ...own,
    classId,
    choice: { activity: 'practice', isAtStation: false },
  })
  async function move() {
    const action = typing(rightAnswerIn(shown.view))
    shown = await child.call('sittings.step', { ...own, number: shown.number + 1, action, secondsAtWork: 0 })
  }
  while (count('answers') === 0) await move()

  /** Moves until the work has ended, and gives how many moves were saved before that. */
  async function moveDuring(work) {
    let [moves, hasEnded] = [0, false]
    const ending = work.finally(() => (hasEnded = true))
    for (; !hasEnded; await nextTurn()) await move().then(() => (moves += hasEnded ? 0 : 1))
    await ending
    return moves
  }
  const exportAnswers = () => desk.call('exports.save', { request: { kind: 'answers', classId }, fileName: 'a.csv' })
  const exportedCount = () => readFileSync(elsewhere.file('a.csv'), 'utf8').trim().split('\n').length - 1
  return { store, server, classId, ids, desk, elsewhere, count, move, moveDuring, exportAnswers, exportedCount }
}

/** Every step of a long read then uses up its turn. */
function slowDown() {
  let nowMs = 0
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 10))
  onTestFinished(() => spy.mockRestore())
}

const leftoversIn = (folder) => readdirSync(folder).filter((name) => name.includes('.part'))

test.each([
  ['progress.ofClass', { studentId: null }],
  ['progress.trend', { studentId: null }],
  ['progress.plan', {}],
  ['record.occasions', { filter: { from: null, to: null, table: null, activity: null }, most: 60 }],
])('moves are saved between the steps of %s', async (route, input) => {
  const { desk, classId, moveDuring } = await lesson()
  slowDown()
  expect(await moveDuring(desk.call(route, { classId, ...input }))).toBeGreaterThan(4)
})

test('erasing waits for a reading that has begun, which then has every child', async () => {
  const { desk, classId, ids, count } = await lesson()
  slowDown()
  const reading = desk.call('progress.ofClass', { classId, studentId: null })
  await nextTurn()
  const erasing = desk.call('students.erase', { studentId: ids[7] })
  expect(await Promise.race([reading, erasing])).toHaveLength(8)
  await erasing
  expect(count('students')).toBe(7)
})

test('a backup to a stick ends although every step of it meets a move, and holds whole moves', async () => {
  const { store, desk, elsewhere, count, moveDuring } = await lesson()
  // Enough pages for many steps.
  store.db.exec('CREATE TABLE ballast AS SELECT zeroblob(10000000) AS bytes')
  const before = count('answers')
  const backingUp = desk.call('backups.toPlace', { role: 'stick', title: 'Stick', isAnother: true })
  expect(await moveDuring(backingUp)).toBeGreaterThan(4)

  const [{ path }] = backupsIn(ownFolderIn(store, elsewhere.path))
  withFile(path, (db) => {
    requireWhole(db)
    const answers = db.prepare('SELECT count(*) FROM answers').pluck().get()
    expect(answers).toBeGreaterThan(before)
    expect(db.prepare('SELECT answer_count FROM sittings').pluck().get()).toBe(answers)
  })
  expect(leftoversIn(store.dataDir)).toEqual([])
})

test('a move does not wait for an export, which has the answers of one moment', async () => {
  const { store, server, move, count, exportAnswers, exportedCount } = await lesson()
  const { runTask } = server
  vi.spyOn(server, 'runTask').mockImplementation((order, job) => move().then(() => runTask(order, job)))
  await exportAnswers()
  expect([exportedCount(), count('answers')]).toEqual([1, 2])
  expect(leftoversIn(store.dataDir)).toEqual([])
})

test('an export reads the data itself where no copy of it can be made', async () => {
  const { store, exportAnswers, exportedCount } = await lesson()
  writeFileSync(partPathOf(join(store.dataDir, 'snapshot')), 'in the way')
  await exportAnswers()
  expect(exportedCount()).toBe(1)
})
