import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { range } from '../../src/core/lists'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { backUpAs, backUpIfDue } from '../../src/main/server/backups/backups'
import { mendData } from '../../src/main/server/backups/mend'
import { lookInside } from '../../src/main/server/backups/restore'
import { countAgain } from '../../src/main/server/figures/count-again'
import { tablesOf } from '../../src/main/server/database/schema'
import { correct } from '../../src/main/server/record/corrections'
import { saveComment } from '../../src/main/server/print/comments'
import { listRosters } from '../../src/main/server/school/roster'
import { Store } from '../../src/main/server/database/store'
import { codeOf, ignore, openPc, withOtters } from '../support/copies'
import { lastSectorOf, SECTOR, zeroed } from '../support/damage'
import { classProgress } from '../support/figures'
import { answersFile, root } from '../support/files'
import { fillEveryTable } from '../support/full-school'
import { testFolder } from '../support/school'
import { serve } from '../support/server'

const DERIVED = /^(fact_summaries|predictor_\w+)$/

/** Every table has a row, and the answers fill several pages of each index. */
async function fullSchool() {
  const pc = openPc()
  const { studentId } = fillEveryTable(pc.store, openPc().store)
  saveComment(pc.store, studentId, 'Adaeze has worked hard. '.repeat(50))
  const rows = range(0, 149).map((n) => {
    const time = new Date(Date.UTC(2026, 1, 1 + (n % 20), 14, n)).toISOString()
    return `Owls,Child ${n % 3},,${time},quiz,recall,7x${2 + (n % 4)},,${7 * (2 + (n % 4))},1,900,1500`
  })
  await importAnswers(pc.store, testFolder().write('answers.csv', answersFile(...rows)))
  const ids = pc.store.all('SELECT id FROM students').map(({ id }) => id)
  pc.store.transaction(() => countAgain(pc.store, ids, ignore))
  return pc
}

/** All that the data can tell: its results, which are read through the indexes, and every row of every table. */
function resultsOf(store) {
  const rosters = listRosters(store)
  return JSON.stringify({
    rosters,
    answers: [...exportAnswers(store)].join(''),
    progress: rosters.map(({ id }) => classProgress(store, id)),
    rows: tablesOf(store.db).map(({ name }) => store.all(`SELECT * FROM ${name}`)),
  })
}

function storeHolding(bytes, folder = testFolder(), now = undefined) {
  folder.write('tablebrook.db', bytes)
  const store = new Store(folder.path, now, { mustExist: true })
  onTestFinished(() => store.close())
  return store
}

/** Asks for the classes as a command would. True if the data had to be mended first. */
async function checkAndMend(store) {
  const command = serve(store).command()
  await command.call('lock.status')
  await command.call('classes.list')
  return command.events.some(([, verdict]) => verdict === 'mended')
}

test('whichever sector is zeroed, the results are right or refused, and all that can be rebuilt is', async () => {
  const { store: original } = await fullSchool()
  const expected = resultsOf(original)
  const bytes = readFileSync(original.path)
  const pages = original.all('SELECT pageno, name, type FROM dbstat LEFT JOIN sqlite_schema USING (name)')
  const owners = new Map(pages.map((page) => [page.pageno, page]))
  const folder = testFolder()
  const outcomes = { unharmed: 0, mended: 0, refused: 0 }

  for (const sector of range(0, bytes.length / SECTOR - 1)) {
    const damaged = zeroed(bytes, sector)
    if (damaged.equals(bytes)) continue
    const { name = 'a free page', type = 'index' } = owners.get(Math.floor(sector / 8) + 1) ?? {}
    const where = `sector ${sector}, in ${name}`
    const store = storeHolding(damaged, folder, original.now)
    let wasMended = false
    const refusal = await codeOf(async () => (wasMended = await checkAndMend(store)))
    if (refusal) {
      expect([refusal, type === 'index' || DERIVED.test(name)], where).toEqual(['damagedData', false])
      expect(readFileSync(store.path).equals(damaged), where).toBe(true)
    } else expect(resultsOf(store) === expected, where).toBe(true)
    outcomes[refusal ? 'refused' : wasMended ? 'mended' : 'unharmed'] += 1
    store.close()
  }
  console.log(outcomes)
  expect(Math.min(outcomes.mended, outcomes.refused)).toBeGreaterThan(100)
}, 600_000)

test('mending keeps the damaged file, leaves nothing else behind, and gives data that takes answers', async () => {
  const pc = await withOtters()
  const damaged = zeroed(readFileSync(pc.store.path), lastSectorOf(pc.store.db, 'answers_by_fact'))
  pc.store.close()
  writeFileSync(pc.store.path, damaged)
  expect([await checkAndMend(pc.store), await checkAndMend(pc.store)]).toEqual([true, false])
  expect(pc.backups().map(({ reason, path }) => [reason, readFileSync(path).equals(damaged)])).toEqual([
    ['damaged', true],
  ])
  expect(readdirSync(pc.folder.path).filter((name) => name.includes('.part'))).toEqual([])
  await pc.answer(pc.classId, pc.ids[0], '2x2=4')
  expect(pc.count('kept_answers')).toBe(2)
  expect(() => pc.store.run('DELETE FROM answers')).toThrow('append-only')
})

test('data of the first release with a zeroed index is mended, and then upgraded', async () => {
  const bytes = readFileSync(join(root, 'tests', 'fixtures', 'format-9.db'))
  const [whole, store] = [bytes, zeroed(bytes, lastSectorOf(new Database(bytes), 'answers_by_fact'))].map((one) =>
    storeHolding(one),
  )
  expect(await checkAndMend(store)).toBe(true)
  expect([...exportAnswers(store)]).toEqual([...exportAnswers(whole)])
})

test('a hole in a long text, which SQLite passes, is not backed up or taken from a copy', async () => {
  const pc = await withOtters()
  await backUpIfDue(pc.store)
  saveComment(pc.store, pc.ids[0], 'Ada has worked hard. '.repeat(70))
  const bytes = readFileSync(pc.store.path)
  const damaged = zeroed(bytes, Math.floor(bytes.indexOf('Ada has worked hard.') / SECTOR) + 1)
  expect(new Database(damaged).pragma('integrity_check', { simple: true })).toBe('ok')
  pc.store.close()
  writeFileSync(pc.store.path, damaged)

  expect(await codeOf(() => backUpAs(pc.store, testFolder().file('copy.db')))).toBe('damagedData')
  expect(await codeOf(() => openPc().merge(pc))).toBe('damagedCopy')
  expect(await lookInside(pc.store, pc.backups()[0].path, ignore)).toMatchObject({ answersLacking: null })
})

test('an index is not rebuilt from a table that has lost rows or disagrees with it', async () => {
  const pc = await withOtters()
  const earlier = readFileSync(pc.store.path)
  await pc.answer(pc.classId, pc.ids[0], '2x2=4')
  const start = (lastSectorOf(pc.store.db, 'answers') - 7) * SECTOR
  const [lostWrite, changedByte] = [readFileSync(pc.store.path), readFileSync(pc.store.path)]
  earlier.copy(lostWrite, start, start, start + 4096)
  changedByte.write('z', changedByte.indexOf(pc.store.get('SELECT id FROM answers').id, start))
  for (const bytes of [lostWrite, changedByte]) {
    expect(await codeOf(() => mendData(storeHolding(bytes)))).toBe('damagedData')
  }
})

test('play goes on while a slow reader holds up an export, which gives the answers of one moment', async () => {
  const pc = await withOtters()
  const rows = range(1, 1500).map(
    (n) => `Otters,Ada,,${new Date(1.77e12 + n * 1e3).toISOString()},quiz,recall,2x2,,4,1,,`,
  )
  await importAnswers(pc.store, testFolder().write('answers.csv', answersFile(...rows)))
  const { store } = openPc(pc.folder)
  const texts = exportAnswers(store)
  const first = texts.next().value
  pc.store.get('PRAGMA busy_timeout = 0')
  await pc.answer(pc.classId, pc.ids[0], '3x3=9')
  expect([first, ...texts].join('').trimEnd().split('\n')).toHaveLength(1 + 1501)
  expect([...exportAnswers(store)].join('')).toContain('3x3')
})

test('an export lets others write between children, and has an answer that is moved meanwhile exactly once', async () => {
  for (const [from, to] of [
    [0, 1],
    [1, 0],
  ]) {
    const pc = openPc()
    const { classId, ids } = pc.addClass('Otters', ['Ada', 'Ben'])
    await pc.answer(classId, ids[from], '7x8=54')
    pc.store.get('PRAGMA busy_timeout = 0')
    const occasionId = pc.store.get('SELECT id FROM sittings').id
    const report = vi.fn().mockImplementationOnce(() => {
      correct(pc.store, { classId, occasionId, studentId: ids[from], toStudentId: ids[to] })
    })
    const text = [...exportAnswers(openPc(pc.folder).store, undefined, { report })].join('')
    expect(text.match(/^Otters,\w+/gm)).toEqual([`Otters,${['Ada', 'Ben'][to]}`])
  }
})
