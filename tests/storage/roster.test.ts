import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readNameList } from '../../src/core/roster/names'
import { editClass, getClass } from '../../src/main/server/school/classes'
import { DATABASE_FILE } from '../../src/main/server/database/disk'
import { importList } from '../../src/main/server/school/list-import'
import { editStudent, listRosters, moveStudent, setRemoved } from '../../src/main/server/school/roster'
import { createSampleClass, removeSampleClass } from '../../src/main/server/school/sample-class'
import { eraseStudent, studentsOf } from '../../src/main/server/school/students'
import { classProgress } from '../support/figures'
import { ask } from '../support/games'
import { openSchool } from '../support/school'

async function schoolWithAnswers() {
  const school = openSchool()
  const otters = school.addClass('Otters', ['Quillon Zarathustra', 'Ben'])
  const table = await school.play(
    otters,
    ['7x8 4', '56 2x2'],
    ask(1, '7x8', '54'),
    { type: 'carry-on' },
    ask(0, '2x2', '4'),
  )
  return { ...school, otters, table, first: otters.ids[0] }
}

test('two classes cannot share a name, even with one archived', () => {
  const { store, addClass } = openSchool()
  const { classId } = addClass('Otters', [])
  expect(() => addClass('OTTERS', [])).toThrow('There is already a class called "Otters"')
  editClass(store, classId, { isArchived: true })
  expect(() => editClass(store, addClass('Herons', []).classId, { name: 'otters' })).toThrow('An archived class')
})

test('namesakes are two students, and cannot be given one picture', () => {
  const { store, addClass } = openSchool()
  const [one, other] = studentsOf(store, addClass('Otters', ['Sam', 'Sam']).classId)
  expect(one.avatar).not.toBe(other.avatar)
  expect(() => editStudent(store, other.id, { avatar: one.avatar })).toThrow('same name has that picture')
})

test('a child who moves keeps their history and their game, and gets a picture that is free', async () => {
  const { store, otters, first, addClass, table, window } = await schoolWithAnswers()
  const herons = addClass('Herons', ['Ada'])
  moveStudent(store, first, otters.classId, herons.classId)
  const [ada, moved] = classProgress(store, herons.classId)
  expect(moved.progress.missed).toEqual(['7x8'])
  expect(moved.student.avatar).not.toBe(ada.student.avatar)
  expect(studentsOf(store, otters.classId).map(({ given }) => given)).toEqual(['Ben'])
  expect((await window.call('games.open', { gameId: table.gameId })).details.students).toHaveLength(2)
})

test('a removed child comes back with their answers', async () => {
  const { store, otters, first } = await schoolWithAnswers()
  setRemoved(store, otters.classId, first, true)
  expect(listRosters(store)[0]).toMatchObject({ students: [{ given: 'Ben' }], removedStudents: [{ id: first }] })
  setRemoved(store, otters.classId, first, false)
  expect(classProgress(store, otters.classId, first)[0].progress.missed).toEqual(['7x8'])
})

test('erasing leaves only the id, and keeps the other children’s answers', async () => {
  const { store, folder, first, count } = await schoolWithAnswers()
  const fileHoldsName = () => readFileSync(folder.file(DATABASE_FILE)).includes('Zarathustra')
  expect(fileHoldsName()).toBe(true)
  eraseStudent(store, first)
  expect(fileHoldsName()).toBe(false)
  expect(['students', 'erased_students', 'answers', 'help', 'games'].map(count)).toEqual([1, 1, 1, 0, 0])
})

test('the sample class has weeks of answers, takes no real child, and goes without touching the rest', async () => {
  const { store, otters, first, count } = await schoolWithAnswers()
  const before = classProgress(store, otters.classId)
  const classId = createSampleClass(store, 'Sample', readNameList('Ada\nBen\nCai').names)
  expect(createSampleClass(store, 'Sample', [])).toBe(classId)
  for (const { progress } of classProgress(store, classId)) {
    expect(progress.days.first < '2026-02-17' && progress.days.last < '2026-03-10').toBe(true)
    expect(Math.min(progress.bands.secure, progress.missed.length)).toBeGreaterThan(0)
  }
  expect(() => importList(store, [{ given: 'Real', family: '', classes: [getClass(store, classId).name] }])).toThrow(
    'made up',
  )
  expect(() => moveStudent(store, first, otters.classId, classId)).toThrow('made up')

  removeSampleClass(store)
  expect(['classes', 'students', 'answers'].map(count)).toEqual([1, 2, 2])
  expect(classProgress(store, otters.classId)).toEqual(before)
})
