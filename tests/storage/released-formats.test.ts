import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { DeskLock } from '../../src/main/server/lock/desk-lock'
import { requireWhole } from '../../src/main/server/database/checked-copy'
import { listRosters } from '../../src/main/server/school/roster'
import { answersByChild, writeFixture } from '../fixtures/fixture'
import { openPc } from '../support/copies'
import { classProgress } from '../support/figures'
import { root } from '../support/files'
import { FULL_SCHOOL_PIN, rowCountsOf } from '../support/full-school'
import { serve } from '../support/server'
import { testFolder } from '../support/school'
import { lacksPostgres, syncStore, usePostgres } from '../support/sync'

const fixtures = join(root, 'tests', 'fixtures')
const released = readdirSync(fixtures).flatMap((name) => /^(.*)\.db$/.exec(name)?.[1] ?? [])

test.each([
  ...released.map((name) => [name, () => join(fixtures, name)]),
  ['the current format', () => writeFixture(testFolder().path)],
])('%s opens, merges and imports whole', async (_name, stemOf) => {
  const stem = stemOf()
  const { rows, answers } = JSON.parse(readFileSync(`${stem}.json`, 'utf8'))

  const folder = testFolder()
  copyFileSync(`${stem}.db`, folder.file('tablebrook.db'))
  const opened = openPc(folder)
  const { store } = opened
  requireWhole(store.db)
  expect(store.all('PRAGMA foreign_key_check')).toEqual([])
  expect(rowCountsOf(store.db)).toMatchObject(rows)
  expect(answersByChild(store)).toEqual(answers)
  for (const { id, students } of listRosters(store)) expect(classProgress(store, id)).toHaveLength(students.length)
  const { call } = serve(store).window()
  for (const { gameId, number } of store.all('SELECT id AS gameId, move_number AS number FROM games')) {
    const { details, screen } = await call('games.open', { gameId })
    await call('games.leave', { gameId })
    expect([details.students.length > 0, screen.number]).toEqual([true, number])
  }
  const lock = new DeskLock()
  expect(lock.isLocked(store)).toBe(true)
  lock.unlock(store, { pin: FULL_SCHOOL_PIN })

  const merged = openPc()
  await merged.merge(`${stem}.db`)
  expect(merged.shared()).toEqual(opened.shared())

  const imported = openPc()
  await importAnswers(imported.store, `${stem}.csv`)
  const withAnswers = Object.entries(answers).filter(([, given]) => given.length > 0)
  expect(answersByChild(imported.store)).toMatchObject(Object.fromEntries(withAnswers))
})

const postgres = usePostgres()
const servers = readdirSync(fixtures).flatMap((name) => /^(.*)\.sql$/.exec(name)?.[1] ?? [])

test.skipIf(lacksPostgres).each(servers)('a school’s server of %s gives a new PC all its answers', async (name) => {
  const database = await postgres.newDatabase()
  await database.sql(`SET ROLE school; ${readFileSync(join(fixtures, `${name}.sql`), 'utf8')}`)
  const { store } = openPc()
  await syncStore(store, database.address)
  expect(answersByChild(store)).toEqual(JSON.parse(readFileSync(join(fixtures, `${name}.json`), 'utf8')).answers)
})
