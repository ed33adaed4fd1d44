import { describe, expect, test } from 'vitest'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { eraseEverywhere } from '../../src/main/server/backups/erasing'
import { editClass } from '../../src/main/server/school/classes'
import { editStudent, enrol, listRosters } from '../../src/main/server/school/roster'
import { exchange, givenBy, openPc } from '../support/copies'
import { answersFile, filesHolding } from '../support/files'
import { DAY_MS, testFolder } from '../support/school'

const rowOf = (name, day = 2) => `Otters,${name},2026-03-0${day}T10:00:00Z,quiz,recall,7x8,,5${day},0,,`
const ROWS = [rowOf('Ada,Zabriskie'), rowOf('Ben,Lee')]

const imports = (pc, rows = ROWS) => importAnswers(pc.store, testFolder().write('answers.csv', answersFile(...rows)))
const adaOn = ({ store }) => listRosters(store)[0].students[0].id

async function importedOnBoth() {
  const pcs = [openPc(), openPc()]
  for (const pc of pcs) {
    await imports(pc)
    pc.clock.nowMs += DAY_MS
  }
  return pcs
}

test.each([0, 1])('one file imported on two PCs converges, with the names corrected on PC %i', async (edited) => {
  const pcs = await importedOnBoth()
  const { store } = pcs[edited]
  editStudent(store, adaOn({ store }), { given: 'Adaeze' })
  editClass(store, listRosters(store)[0].id, { name: 'Beavers' })
  for (const pc of pcs) await pc.answer(listRosters(pc.store)[0].id, adaOn(pc), '6x7=42')
  for (const pc of await exchange(...pcs)) {
    expect([pc.rosters(), givenBy(pc, adaOn(pc))]).toEqual([{ Beavers: ['Adaeze', 'Ben'] }, ['42', '42', '52']])
    expect(await imports(pc)).toMatchObject({ answers: 0, students: 0, classes: 0 })
  }
  expect(await pcs[0].merge(pcs[1])).toMatchObject({ changes: 0 })
  expect([...exportAnswers(pcs[0].store)]).toEqual([...exportAnswers(pcs[1].store)])
})

describe('a child who came in a plain answers file, and was erased,', () => {
  async function erased() {
    const [school, home] = await importedOnBoth()
    await eraseEverywhere(school.store, adaOn(school))
    return [school, home]
  }
  const expectGone = (pc) =>
    expect([pc.rosters(), filesHolding(pc.folder.path, 'Zabriskie')]).toEqual([{ Otters: ['Ben'] }, []])

  test.each([
    ['the same file', ROWS, 1],
    ['a file that has grown at its end', [...ROWS, rowOf('Ada,Zabriskie', 3)], 2],
    ['a file that has grown at its start', [rowOf('Ada,Zabriskie', 3), ...ROWS], 2],
  ])('does not return with %s', async (_name, rows, ofErasedStudents) => {
    const [school] = await erased()
    expect(await imports(school, rows)).toMatchObject({ answers: 0, students: 0, ofErasedStudents })
    expectGone(school)
  })

  test('does not return from a PC that imported it, and is erased there under any name', async () => {
    const [school, home] = await erased()
    editStudent(home.store, adaOn(home), { given: 'Adaeze' })
    await home.answer(listRosters(home.store)[0].id, adaOn(home), '6x7=42')
    await exchange(school, home)
    for (const pc of [school, home]) {
      expect(Object.values(pc.rosters()).flat()).toEqual(['Ben'])
      expect(filesHolding(pc.folder.path, 'Zabriskie')).toEqual([])
    }
  })

  test('does not return with a restore of that PC’s backup', async () => {
    const [school, home] = await erased()
    await school.restore(home.store.path)
    expectGone(school)
  })

  test('is not mistaken for a new child of the same name', async () => {
    const [school] = await erased()
    const [{ id }] = enrol(school.store, listRosters(school.store)[0].id, [{ given: 'Ada', family: 'Zabriskie' }])
    await imports(school, [...ROWS, rowOf('Ada,Zabriskie', 3)])
    expect(givenBy(school, id)).toEqual(['53'])
  })
})
