import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { NO_FILTER } from '../../src/core/learning/filter'
import { readList } from '../../src/core/roster/list/read-list'
import { fullName, splitName } from '../../src/core/roster/names'
import { writeExport } from '../../src/main/server/import-export/exports/write-export'
import { editClass } from '../../src/main/server/school/classes'
import { importList, latestImport, undoImport } from '../../src/main/server/school/list-import'
import { planImport } from '../../src/main/server/school/list-matching'
import { listRosters, moveStudent, moveUp, setRemoved } from '../../src/main/server/school/roster'
import { decodeList } from '../../src/main/server/import-export/spreadsheets/list-file'
import { delimiterIn } from '../../src/main/server/import-export/spreadsheets/spreadsheet'
import { classProgress } from '../support/figures'
import { ask } from '../support/games'
import { DAY_MS, openSchool } from '../support/school'

/** Takes children as "Ada Okoro@3A@Choir". */
function arrivals(...children) {
  return children.map((child) => child.split('@')).map(([name, ...classes]) => ({ ...splitName(name), classes }))
}

function office() {
  const school = openSchool()
  const { store, folder } = school
  return {
    ...school,
    add: (...children) => importList(store, arrivals(...children)),
    lists: () => Object.fromEntries(listRosters(store).map(({ name, students }) => [name, students.map(fullName)])),
    async exported(request, delimiter: ',' | ';' = ',') {
      await writeExport(store, { request, path: folder.file('out'), delimiter }, () => undefined)
      return readFileSync(folder.file('out'))
    },
  }
}

test('importing again adds only the new children, and removes nobody', () => {
  const { add, lists } = office()
  expect(add('Zoë Núñez@3A', 'Sam Reed@3A', 'Sam Reed@3A', 'Ben Lund@3A')).toMatchObject({ added: 4, newClasses: 1 })
  expect(add('ZOE\u0308 núñez@3a', 'Sam Reed@3A', 'Sam Reed@3A', 'Sam Reed@3A', 'Sam Reed@3B')).toMatchObject({
    added: 2,
    alreadyThere: 3,
  })
  expect(lists()).toEqual({ '3A': ['Ben Lund', 'Sam Reed', 'Sam Reed', 'Sam Reed', 'Zoë Núñez'], '3B': ['Sam Reed'] })
})

test('a child in two classes is one child, and one who was moved or removed is not made again', () => {
  const { store, add, count, addClass } = office()
  const [otters, herons] = [addClass('Otters', ['Ada', 'Ben', 'Cy']), addClass('Herons', [])]
  moveStudent(store, otters.ids[1], otters.classId, herons.classId)
  setRemoved(store, otters.classId, otters.ids[2], true)
  const list = ['Ada@Otters@Choir', 'Ben@Otters', 'Cy@Otters', 'Dee@Otters@Choir']
  const plan = (rows) => planImport(store, rows).map(({ newness }) => newness)
  expect(plan(arrivals(...list))).toEqual(['joins', 'moved', 'removed', 'new'])
  expect(add(...list)).toMatchObject({ added: 2, alreadyThere: 0 })
  expect(count('students')).toBe(4)
  expect(plan([{ ...arrivals(list[0])[0], isAnother: true }, ...arrivals(list[0])])).toEqual(['new', 'listed'])
})

test('a list that names an archived class adds nobody, and says what to do', () => {
  const { store, add, count, addClass } = office()
  editClass(store, addClass('3A', []).classId, { isArchived: true })
  expect(() => add('Ada@3B', 'Ben@3A')).toThrow('"3A", which is an archived class; rename')
  expect(['students', 'classes'].map(count)).toEqual([0, 1])
})

test('undoing takes back the children and classes that were added, and keeps whoever has played', async () => {
  const { store, add, lists, count, play, addClass, clock } = office()
  const { classId, ids } = addClass('3A', ['Ada'])
  add('Ada@3A', 'Ben@3A', 'Cy@3A', 'Dee@3B')
  const ben = listRosters(store)[0].students[1]
  await play({ classId, ids: [ben.id, ids[0]] }, ['7x8 4', '56 2x2'], ask(1, '7x8', '54'))
  const latest = latestImport(store, classId)
  expect(latest).toMatchObject({ students: 3, classes: 2 })

  expect(undoImport(store, latest.importId)).toEqual({ kept: 1 })
  expect(lists()).toEqual({ '3A': ['Ada'] })
  expect(['students', 'answers', 'erased_students'].map(count)).toEqual([2, 1, 0])
  expect(latestImport(store, classId)).toBeNull()
  add('Eve@3A')
  clock.nowMs += 7 * DAY_MS
  expect(latestImport(store, classId)).toBeNull()
})

async function officeAfterGame() {
  const here = office()
  const otters = here.addClass('3/4, Otters', ['Zoë Núñez', '=1+1', 'Sam', 'Sam', 'Smith, Mary Jane'])
  await here.play(otters, ['7x8 4', '56 2x2'], ask(1, '7x8', '54'))
  return { ...here, ...otters }
}

test('a class moves up with its history, and leavers keep theirs', async () => {
  const { store, classId, ids, lists } = await officeAfterGame()
  const before = classProgress(store, classId, ids[0])
  moveUp(store, classId, '4/5', ids.slice(1))
  expect(lists()).toEqual({ '4/5': ['Zoë Núñez'] })
  expect(classProgress(store, classId)).toEqual(before)
})

describe('an export', () => {
  test.each([',', ';'] as const)('of a class list, parted by %s, imports again', async (delimiter) => {
    const [here, there] = [await officeAfterGame(), office()]
    const { students } = readList(
      await decodeList(await here.exported({ kind: 'list', classId: here.classId }, delimiter)),
    )
    expect(importList(here.store, students).added).toBe(0)
    importList(there.store, students)
    expect(there.lists()).toEqual(here.lists())
    expect(students).toContainEqual(expect.objectContaining({ given: 'Mary Jane' }))
  })

  test('of the matrix has the figures of the screen, as text that a spreadsheet leaves alone', async () => {
    const { exported, classId } = await officeAfterGame()
    const file = await exported({ kind: 'matrix', classId })
    expect(file.toString('hex', 0, 3)).toBe('efbbbf')
    const rows = parse(file, { bom: true, columns: true })
    expect(rows[0]).toMatchObject({ 'Given name': "'=1+1", '7x8': 'Not asked yet' })
    expect(rows.at(-1)).toMatchObject({
      'Given name': 'Zoë',
      'Needs work': '1',
      'Out of': '1',
      '7x8': 'Needs work (0 of 1)',
    })
    const later = await exported({ kind: 'matrix', classId, filter: { ...NO_FILTER, from: '2026-04-01' } })
    expect(later.toString()).not.toContain('0 of 1')
  })

  test('of one child has everything about them, and nothing about another', async () => {
    const { exported, classId, ids } = await officeAfterGame()
    const files = unzipSync(await exported({ kind: 'student', classId, studentId: ids[0] }))
    const [answers, everything] = [files['answers.csv'], files['everything.json']].map((bytes) => strFromU8(bytes))
    expect(parse(answers, { bom: true, columns: true })).toMatchObject([{ given: 'Zoë', answer: '54' }])
    expect(JSON.parse(everything)).toMatchObject({
      students: [{ given: 'Zoë' }],
      classes: [{ name: '3/4, Otters' }],
      games: [{ activity: 'pairs' }],
      answers: [{ given: '54', time: '2026-03-10T15:00:00.000Z' }],
      fact_summaries: [{ summary: { state: 'needs-work' } }],
    })
    for (const other of [ids[1], '=1+1']) expect(answers + everything).not.toContain(other)
  })

  test('is parted as the PC’s Excel expects', () => {
    expect(['en-GB', 'de-DE', 'fr', 'es-MX', ''].map(delimiterIn)).toEqual([',', ';', ';', ',', ','])
  })
})
