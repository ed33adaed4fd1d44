import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { joinRecords } from '../../src/main/server/backups/merge/join-records'
import { mergedTablesOf } from '../../src/main/server/backups/merge/rules'
import { rebuildPredictor } from '../../src/main/server/figures/predictor'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { importList, latestImport, undoImport } from '../../src/main/server/school/list-import'
import { createSampleClass } from '../../src/main/server/school/sample-class'
import { syncBeforeClosing } from '../../src/main/server/sync/syncing'
import { ignore, openPc } from '../support/copies'
import { answersFile, filesHolding } from '../support/files'
import { fillEveryTable } from '../support/full-school'
import { PASSWORD } from '../support/postgres'
import { DAY_MS } from '../support/school'
import { expectViewIsExport } from '../support/server-view'
import { lacksPostgres, linkTo, syncStore, usePostgres } from '../support/sync'
import { newsOf, PIN, synced, twoPcs } from '../support/synced-pcs'

const postgres = usePostgres()

const serverHolds = async (database, text) =>
  (await postgres.run('pg_dump', '-d', database.address)).stdout.includes(text)

describe.skipIf(lacksPostgres)('syncing', () => {
  test('every merged table reaches a wiped PC as a merge would bring it, and the view is the export', async () => {
    const [database, school, wiped, merged] = [await postgres.newDatabase(), openPc(), openPc(), openPc()]
    fillEveryTable(school.store, openPc().store)
    for (const pc of [school, wiped]) await syncStore(pc.store, database.address)
    await merged.merge(school)
    expect(wiped.shared()).toEqual(merged.shared())
    const tables = await database.sql('SELECT DISTINCT table_name AS name FROM tablebrook.rows')
    const namesOf = (some) => some.map(({ name }) => name).sort()
    expect(namesOf([...tables, { name: 'moves' }])).toEqual(namesOf(mergedTablesOf(school.store)))

    expect((await expectViewIsExport(database, school.store)).length).toBeGreaterThan(20)
    await expect(database.sql('DELETE FROM tablebrook.answers')).rejects.toThrow('cannot delete from view')
  })

  test('at the desk she sees what will go, needs a PIN, and the password is in no file', async () => {
    const { database, address } = await twoPcs(postgres)
    const pc = synced()
    const { call, refusal } = pc.window
    const { classId, ids } = pc.addClass('Owls', ['Cy'])
    await pc.answer(classId, ids[0], '6x7=42')
    expect(await pc.status()).toBeNull()
    expect(await call('sync.preview', { address })).toMatchObject({
      place: { host: '127.0.0.1', database: database.name, tls: 'none' },
      here: { classes: [{ name: 'Owls', students: 1, answers: 1 }] },
      there: [{ name: 'Otters', students: 2 }],
      isAnother: false,
    })
    expect(await refusal('sync.connect', { address, mayBeAnother: false })).toBe('syncNeedsPin')
    expect(await serverHolds(database, 'Owls')).toBe(false)

    expect(await pc.connect(address)).toMatchObject({ received: { answers: 1, students: 2 }, sent: { answers: 1 } })
    expect(pc.backups().map(({ reason }) => reason)).toEqual(['before-merge'])
    expect(await refusal('lock.goWithoutPin', { proof: { pin: PIN } })).toBe('pinKeptForSync')
    await call('backups.catchUp')
    expect(filesHolding(pc.folder.path, PASSWORD)).toEqual([])
    expect(JSON.stringify([await pc.status(), pc.window.events])).not.toContain(PASSWORD)

    await pc.answer(classId, ids[0], '6x8=48 6x9=54')
    expect(await pc.status(), 'what a child is told').toBeNull()
    await call('lock.unlock', { pin: PIN })
    expect((await pc.status()).waiting).toEqual({ answers: 2, hasAny: true })
    await syncBeforeClosing(pc.served.server)
    expect(await pc.status()).toMatchObject({ syncedMs: pc.clock.nowMs, waiting: { answers: 0, hasAny: false } })

    await call('sync.disconnect')
    expect(await pc.status()).toBeNull()
    expect(pc.store.all(`SELECT name FROM sqlite_schema WHERE name GLOB 'outbox_*'`)).toEqual([])
    expect(pc.given()).toEqual(['42', '48', '54', '54'])
  })

  test('a server with no TLS gets nothing from a PC that requires it', async () => {
    const { address } = await postgres.newDatabase()
    await expect(synced().sync(`${address}?sslmode=verify-full`)).rejects.toThrow(
      'does not offer an encrypted connection',
    )
  })

  test('the desk names the PCs that have fallen silent, until she takes one off the list', async () => {
    const { database, address } = await twoPcs(postgres)
    for (const pcName of ['Library', 'Library', 'Office']) await syncStore(openPc().store, address, { pcName })
    await database.sql(`DELETE FROM tablebrook.pcs WHERE name NOT IN ('Library', 'Office')`)
    await database.sql(`UPDATE tablebrook.pcs SET heard_at = now() - interval '241 hours' WHERE name = 'Office'`)
    const pc = synced()
    await pc.connect(address)
    const { pcs } = await pc.status()
    const daysOf = ({ name, heardMs }) => `${name} ${Math.floor((pc.clock.nowMs - heardMs) / DAY_MS)}`
    expect(pcs.map(daysOf)).toEqual(['Library 0', 'Office 10'])
    await pc.window.call('sync.forgetPc', { pcId: pcs[1].id })
    expect((await pc.status()).pcs.map(daysOf)).toEqual(['Library 0'])
  })

  test('only what changed is exchanged, and with nothing new there are four queries and no write', async () => {
    const { address, classroom, lab, classId, ids } = await twoPcs(postgres)
    lab.clock.nowMs += DAY_MS
    await lab.answer(classId, ids[0], '7x8=56 6x6=36')
    expect((await lab.sync(address)).sent).toEqual({ answers: 2, rows: 5 })
    classroom.clock.nowMs += DAY_MS + 60_000
    expect(await classroom.sync(address)).toMatchObject({ received: { answers: 2 }, sent: { rows: 0 }, news: [] })
    expect(classroom.shared()).toEqual(lab.shared())
    const predictions = () => classroom.store.all('SELECT * FROM predictor_students')
    const learnt = predictions()
    rebuildPredictor(classroom.store)
    expect(learnt).toEqual(predictions())

    const [bytes, queries] = [readFileSync(classroom.store.path), []]
    await classroom.sync(await linkTo(address, (text) => void (/SELECT/.test(text) && queries.push(text))))
    expect(queries).toHaveLength(4)
    expect(readFileSync(classroom.store.path).equals(bytes)).toBe(true)
  })

  test('a batch that commits late is not skipped, since the next waits for it', async () => {
    const { database, address, classroom, lab, classId, ids } = await twoPcs(postgres)
    const reader = synced()
    await reader.sync(address)
    await classroom.answer(classId, ids[0], '2x2=4')
    await lab.answer(classId, ids[1], '3x3=9')
    let second
    const slowLink = await linkTo(address, async (text) => {
      if (!text.includes('COMMIT\0') || second) return
      second = lab.sync(address)
      await expect
        .poll(() => database.sql('SELECT FROM pg_locks WHERE NOT granted'), { timeout: 25_000 })
        .toHaveLength(1)
      await reader.sync(address)
    })
    await classroom.sync(slowLink)
    await second
    await reader.sync(address)
    expect(reader.given()).toEqual(['4', '54', '9'])
  })

  test('twenty PCs set up one empty server at once, and each edits the same setting', async () => {
    const database = await postgres.newDatabase()
    const pcs = Array.from({ length: 20 }, () => openPc())
    for (const [number, pc] of pcs.entries()) {
      const { classId, ids } = pc.addClass(`Class ${number}`, ['Ada'])
      await pc.answer(classId, ids[0], `7x8=${number}`)
      pc.clock.nowMs += number * 1000
      await pc.window.call('settings.setForTeacher', { paper: number === 19 ? 'letter' : 'a4' })
    }
    for (let turn = 0; turn < 2; turn += 1)
      await Promise.all(pcs.map(({ store }) => syncStore(store, database.address)))
    expect(pcs[0].count('answers')).toBe(20)
    expect((await pcs[0].window.call('settings.get')).paper).toBe('letter')
    for (const pc of pcs) expect(pc.shared()).toEqual(pcs[0].shared())
  })

  test('erasing reaches the server, and the data and backups of each PC, with work that was on its way', async () => {
    const { database, address, classroom, lab, classId, ids } = await twoPcs(postgres)
    await lab.play({ classId, ids }, ['7x8 56', '6x7 42'])
    await lab.answer(classId, ids[1], '9x9=81')
    await lab.sync(address)
    await lab.window.call('backups.catchUp')
    await lab.answer(classId, ids[1], '9x8=72')
    expect(await serverHolds(database, 'Zygmunt')).toBe(true)

    await classroom.window.call('students.erase', { studentId: ids[1] })
    await classroom.sync(address)
    expect(await serverHolds(database, 'Zygmunt')).toBe(false)
    expect((await lab.sync(address)).received.erased).toBe(1)
    await classroom.sync(address)
    for (const pc of [classroom, lab]) expect(filesHolding(pc.folder.path, 'Zygmunt')).toEqual([])
    expect(lab.shared()).toEqual(classroom.shared())
    const left = await database.sql('SELECT table_name FROM tablebrook.rows WHERE strpos(body, $1) > 0', [ids[1]])
    expect(left).toEqual([{ table_name: 'erased_students' }])
  })

  test('one answers file, imported on two PCs, gives one child, and on a third brings no erased child back', async () => {
    const { database, address, classroom, lab } = await twoPcs(postgres)
    const third = synced()
    const path = lab.folder.write('a.csv', answersFile('Voles,Eve,Ng,2026-03-02T10:00:00Z,quiz,recall,7x8,,56,1,,'))
    for (const pc of [classroom, lab, third]) await importAnswers(pc.store, path)
    for (const pc of [classroom, lab, classroom]) await pc.sync(address)
    expect(classroom.rosters().Voles).toEqual(['Eve'])
    expect(lab.shared()).toEqual(classroom.shared())

    const { id } = lab.store.get(`SELECT id FROM students WHERE given = 'Eve'`)
    await lab.window.call('students.erase', { studentId: id })
    for (const pc of [lab, third, classroom, lab]) await pc.sync(address)
    expect(await serverHolds(database, '"Eve"')).toBe(false)
    for (const pc of [classroom, third]) expect(pc.shared()).toEqual(lab.shared())
    expect(third.given()).toEqual(['54'])
  })

  test('a child who was typed on two PCs is offered for joining, and the join and later answers travel', async () => {
    const { database, address, classroom, lab, classId, ids } = await twoPcs(postgres)
    const home = synced()
    const theirs = home.addClass('otters', ['Ada'])
    expect(newsOf(await home.sync(address))).toEqual(['syncBroughtDoubles'])
    expect(newsOf(await classroom.sync(address))).toEqual(['syncBroughtDoubles'])
    const [classes, students] = [
      [classId, theirs.classId],
      [ids[0], theirs.ids[0]],
    ].map((pair) => [{ ids: pair, isSame: true }])
    joinRecords(classroom.store, { classes, students }, ignore)
    await classroom.sync(address)
    await home.answer(theirs.classId, theirs.ids[0], '6x7=42')
    for (const pc of [home, lab, classroom]) await pc.sync(address)
    expect(lab.rosters()).toEqual({ Otters: ['Ada', 'Zygmunt'] })
    for (const pc of [home, classroom]) expect(pc.shared()).toEqual(lab.shared())
    expect((await expectViewIsExport(database, lab.store)).map(({ student_id }) => student_id)).toEqual([
      ids[0],
      ids[0],
    ])
  })

  test('what a merge brings goes on to the server, and the sample class and the open class do not', async () => {
    const { database, address, classroom, lab, classId, ids } = await twoPcs(postgres)
    const home = openPc()
    await home.merge(classroom)
    await home.answer(classId, ids[0], '6x7=42')
    await classroom.merge(home)
    const sampleId = createSampleClass(classroom.store, 'Sample', [{ given: 'Madeup', family: '' }])
    await classroom.window.call('settings.setForPlay', { classId: sampleId })
    await classroom.window.call('lessons.start', { classId: sampleId, facts: ['7x8'], absentIds: [] })
    for (const pc of [classroom, lab]) await pc.sync(address)
    expect(lab.given()).toEqual(['42', '54'])
    for (const text of ['Madeup', sampleId]) expect(await serverHolds(database, text)).toBe(false)
  })

  test('an import of a class list that is undone leaves the other PCs’ lists too', async () => {
    const { address, classroom, lab } = await twoPcs(postgres)
    const { classIds } = importList(classroom.store, [{ given: 'Cy', family: 'Ng', classes: ['Owls'] }])
    const { importId } = latestImport(classroom.store, classIds[0])
    for (const pc of [classroom, lab]) await pc.sync(address)
    expect(undoImport(classroom.store, importId)).toEqual({ kept: 0 })
    for (const pc of [classroom, lab]) await pc.sync(address)
    expect(lab.rosters().Owls).toEqual([])
    expect(lab.shared()).toEqual(classroom.shared())
  })

  test('a lesson goes on while the server is silent, and disconnecting does not wait for it', async () => {
    const { address, classroom, classId, ids } = await twoPcs(postgres)
    let isSilent = false
    const { promise: isStuck, resolve } = Promise.withResolvers()
    await classroom.connect(
      await linkTo(address, (text) => isSilent && text.includes('COMMIT\0') && (resolve(), 'silence')),
    )
    await classroom.answer(classId, ids[0], '2x2=4')
    isSilent = true
    const turn = classroom.turn()
    await isStuck
    await classroom.answer(classId, ids[0], '3x3=9')
    await classroom.window.call('lock.unlock', { pin: PIN })
    await classroom.window.call('sync.disconnect')
    await turn
    expect(classroom.given()).toEqual(['4', '54', '9'])
  })
})
