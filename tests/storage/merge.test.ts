import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { LOG_ORDER } from '../../src/main/server/log/answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { likelyMatchesOf } from '../../src/main/server/backups/merge/likely-matches'
import { mergeFile } from '../../src/main/server/backups/merge/merge-file'
import { editClass, listClasses } from '../../src/main/server/school/classes'
import { openDatabase } from '../../src/main/server/database/open'
import { MIGRATIONS } from '../../src/main/server/database/migrations'
import { factHistory } from '../../src/main/server/figures/history'
import { editStudent, enrol, setRemoved } from '../../src/main/server/school/roster'
import { createSampleClass, removeSampleClass } from '../../src/main/server/school/sample-class'
import { readSettings, writeSettings } from '../../src/main/server/school/settings'
import { eraseStudent, getStudent, studentsOf } from '../../src/main/server/school/students'
import { codeOf, ignore, openPc } from '../support/copies'
import { answersFile } from '../support/files'
import { sitAt } from '../support/game-screen'
import { ask } from '../support/games'
import { DAY_MS, testFolder } from '../support/school'

function twoCopies() {
  const school = openPc()
  const otters = school.addClass('Otters', ['Ada', 'Ben'])
  return { school, home: school.clone(), otters, ...otters }
}

async function typedTwice() {
  const [school, home] = [openPc(), openPc()]
  const ours = school.addClass('Otters', ['Zoë Okoro', 'Ben Lee', 'Cy Das'])
  const theirs = home.addClass('otters', ['Zoe Okoro', 'Ben L', 'Dev Rai'])
  await school.answer(ours.classId, ours.ids[0], '7x8=54')
  await home.answer(theirs.classId, theirs.ids[0], '7x8=56')
  return { school, home, ours, theirs, zoes: [ours.ids[0], theirs.ids[0]] }
}

const givenBy = (pc, id) =>
  factHistory(pc.store, getStudent(pc.store, id).id, '7x8')
    .map(({ given }) => given)
    .sort()

test('a merge follows a backup, says what it added, and leaves the other file as it was', async () => {
  const { school, home, classId, ids } = twoCopies()
  await home.answer(classId, ids[0], '7x8=54 7x8=56')
  home.addClass('Owls', ['Cy'])
  const bytes = readFileSync(home.store.path)
  expect(await school.merge(home)).toMatchObject({ answers: 2, students: 1, classes: 1, erased: 0 })
  expect(school.shared()).toEqual(home.shared())
  expect(school.backups().map(({ reason }) => reason)).toEqual(['before-merge'])
  expect(readFileSync(home.store.path).equals(bytes)).toBe(true)
  expect(await school.merge(home.folder.path)).toMatchObject({ changes: 0 })
})

test('an edit beats the row that it replaced, even on a PC whose clock is behind', async () => {
  const { school, home, classId, ids } = twoCopies()
  home.clock.nowMs -= 400 * DAY_MS
  editStudent(home.store, ids[0], { given: 'Adaeze' })
  editClass(home.store, classId, { name: 'Beavers' })
  setRemoved(home.store, classId, ids[1], true)
  await school.merge(home)
  expect(school.rosters()).toEqual({ Beavers: ['Adaeze'] })
})

test('after a merge from a twin of this PC, a new answer is read after its last', async () => {
  const { school, classId, ids } = twoCopies()
  await school.answer(classId, ids[0], '2x2=4')
  const twin = school.clone()
  await school.answer(classId, ids[0], '2x2=4 2x2=4')
  twin.clock.nowMs += DAY_MS
  await twin.answer(classId, ids[0], '7x8=54')
  await school.merge(twin)
  school.clock.nowMs += 1000
  await school.answer(classId, ids[0], '7x8=56')
  const inOrder = school.store.all(`SELECT given FROM kept_answers WHERE fact = '7x8' ORDER BY ${LOG_ORDER}`)
  expect(inOrder).toEqual([{ given: '54' }, { given: '56' }])
})

test('a game that went on at both PCs keeps the longer play, and the answers of both', async () => {
  const { school, otters } = twoCopies()
  const table = await school.start(otters, ['7x8 2x2', '3x4 5x5'], '56 12 4 25')
  const home = school.clone()
  const atHome = await sitAt(home.window, table.gameId)
  await atHome.play(ask(1, '7x8', '55'))
  await table.play(ask(1, '7x8', '54'), { type: 'carry-on' })
  await home.merge(school)
  expect(await home.stateOf(table.gameId)).toEqual(await school.stateOf(table.gameId))
  expect(home.store.all('SELECT * FROM moves')).toEqual(school.store.all('SELECT * FROM moves'))
  expect(givenBy(home, otters.ids[0])).toEqual(['54', '55'])
})

test('an erased student stays erased, whichever way the merge goes', async () => {
  const { school, home, classId, ids } = twoCopies()
  eraseStudent(school.store, ids[0])
  await home.answer(classId, ids[0], '7x8=54')
  expect(await school.merge(home)).toMatchObject({ answers: 0, students: 0, details: [] })
  expect(await home.merge(school)).toMatchObject({ erased: 1 })
  for (const pc of [school, home]) expect([pc.rosters(), pc.count('answers')]).toEqual([{ Otters: ['Ben'] }, 0])
})

test('the sample class, and what is on one screen, stay on their own PC', async () => {
  const { school, home, classId } = twoCopies()
  createSampleClass(home.store, 'Sample', [{ given: 'Made', family: 'Up' }])
  const twin = home.clone()
  writeSettings(home.store, { paper: 'letter', muted: true, classId, openGameId: classId })
  await school.merge(home)
  expect(Object.keys(school.rosters())).toEqual(['Otters'])
  expect(readSettings(school.store, 'GB')).toMatchObject({
    paper: 'letter',
    muted: false,
    classId: null,
    openGameId: null,
  })
  await twin.merge(home)
  expect(twin.rosters().Sample).toEqual(['Made'])
  removeSampleClass(home.store)
  await twin.merge(home)
  expect(Object.keys(twin.rosters())).toEqual(['Otters'])
})

test('a file of an older version is merged, and is not upgraded', async () => {
  const folder = testFolder()
  const old = openDatabase(folder.path, MIGRATIONS.slice(0, 1))
  old.exec(`INSERT INTO classes VALUES ('c', 'Voles', '{}', '{}', 0, 0, 1);
            INSERT INTO students VALUES ('s', 'Ada', '', 'fox', NULL, NULL, NULL, 1);
            INSERT INTO enrolments VALUES ('c', 's', 'listed', 1)`)
  old.close()
  const bytes = readFileSync(old.name)
  const school = openPc()
  await school.merge(old.name)
  expect(school.rosters()).toEqual({ Voles: ['Ada'] })
  expect(readFileSync(old.name).equals(bytes)).toBe(true)
})

test('a merge that is cancelled half way changes nothing', async () => {
  const { school, home, classId, ids } = twoCopies()
  await home.answer(classId, ids[0], '7x8=54 7x8=56')
  const before = school.shared()
  const cancel = (share) => {
    if (share > 0.5) throw new Problem('cancelled')
  }
  expect(await codeOf(() => mergeFile(school.store, home.store.path, ignore, cancel))).toBe('cancelled')
  expect(school.shared()).toEqual(before)
})

test('one answers file, imported on both PCs, merges to one class with each answer once', async () => {
  const [school, home] = [openPc(), openPc()]
  const rows = ['Ada', 'Ben'].map((name) => `Otters,${name},,2026-03-02T10:00:00Z,quiz,recall,7x8,,54,0,,`)
  const path = school.folder.write('answers.csv', answersFile(...rows))
  for (const pc of [school, home]) await importAnswers(pc.store, path)
  const schoolBefore = school.clone()
  await school.merge(home)
  await home.merge(schoolBefore)
  expect([school.rosters(), school.count('kept_answers')]).toEqual([{ Otters: ['Ada', 'Ben'] }, 2])
  expect([...exportAnswers(home.store)]).toEqual([...exportAnswers(school.store)])
})

test('a class that was typed on both PCs is numbered, and shown with its likely matches', async () => {
  const { school, home, ours, theirs } = await typedTwice()
  await school.merge(home)
  expect(Object.keys(school.rosters()).map((name) => name.toLowerCase())).toEqual(['otters', 'otters (2)'])
  const [match, ...others] = likelyMatchesOf(school.store)
  expect(others).toEqual([])
  expect(
    match.children.map(({ records, isSure }) => [records.map(({ student }) => student.family).sort(), isSure]),
  ).toEqual([
    [['Okoro', 'Okoro'], true],
    [['L', 'Lee'], false],
  ])
  school.join('classes', [ours.classId, theirs.classId], false)
  await home.merge(school)
  for (const pc of [school, home]) expect(likelyMatchesOf(pc.store)).toEqual([])
})

test('namesakes who were typed together are no likely match, but a child added on both PCs is', async () => {
  const { school, home, classId } = twoCopies()
  const name = (given) => ({ given, family: 'Khan' })
  enrol(home.store, classId, [name('Ali'), name('Ali'), name('Noor')])
  enrol(school.store, classId, [name('Noor')])
  await school.merge(home)
  const [{ classes, children }] = likelyMatchesOf(school.store)
  expect([classes.length, children.map(({ records }) => records[0].student.given)]).toEqual([1, ['Noor']])
})

test('joining changes no row of the log, and outlasts later merges either way', async () => {
  const { school, home, ours, theirs, zoes } = await typedTwice()
  const { gameId } = await home.start(theirs, ['7x8', '3x4'], '56 12')
  await school.merge(home)
  const log = school.store.all('SELECT * FROM answers')
  setRemoved(school.store, theirs.classId, zoes[1], true)
  school.join('classes', [ours.classId, theirs.classId])
  school.join('students', zoes)
  expect(school.store.all('SELECT * FROM answers')).toEqual(log)
  expect(givenBy(school, zoes[1])).toEqual(['54', '56'])

  await home.answer(theirs.classId, zoes[1], '7x8=55')
  await school.merge(home)
  await home.merge(school)
  for (const pc of [school, home]) {
    expect(pc.rosters()).toEqual({ Otters: ['Ben', 'Ben', 'Cy', 'Dev', 'Zoë'] })
    expect(givenBy(pc, zoes[0])).toEqual(['54', '55', '56'])
    expect((await pc.stateOf(gameId)).players[0].studentId).toBe(getStudent(pc.store, zoes[0]).id)
    expect(new Set(studentsOf(pc.store, listClasses(pc.store)[0].id).map(({ avatar }) => avatar)).size).toBe(5)
  }
  expect(home.shared()).toEqual(school.shared())
})
