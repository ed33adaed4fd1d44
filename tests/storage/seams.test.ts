// Where corrections, lessons, paper, merges and joins meet: no answer is lost, doubled or given to the wrong child.
import { describe, expect, test } from 'vitest'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { sumOf } from '../../src/core/lists'
import { correct, undoCorrection } from '../../src/main/server/record/corrections'
import { boardQuestions, confirmMarks, draftMarks } from '../../src/main/server/lessons/boards'
import { changeLesson, runCommand } from '../../src/main/server/lessons/stage'
import { summaryOf } from '../../src/main/server/lessons/summary'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { importList, latestImport, undoImport } from '../../src/main/server/school/list-import'
import { markSheet } from '../../src/main/server/paper/marks'
import { getSet } from '../../src/main/server/paper/sets'
import { editStudent, enrol, listRosters, moveStudent, setRemoved } from '../../src/main/server/school/roster'
import { createSampleClass, removeSampleClass } from '../../src/main/server/school/sample-class'
import { disown, noteCall } from '../../src/main/server/play/station'
import { eraseStudent, getStudent, studentsOf } from '../../src/main/server/school/students'
import { summariesOf } from '../../src/main/server/figures/summaries'
import { openPc } from '../support/copies'
import { makeSheets } from '../support/figures'
import { rowCountsOf } from '../support/full-school'
import { ask } from '../support/games'

const SHOW_ME = '2026-03-10 showMe'

function otters() {
  const school = openPc()
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben', 'Cy'])
  const move = (pc, occasionId, studentId, toStudentId) => {
    pc.clock.nowMs += 1000
    return correct(pc.store, { classId, occasionId, studentId, toStudentId })
  }
  return { school, classId, ids, move }
}

/** Puts one Show me question to the class. Gives a way to mark it, on any PC that has it. */
function showMe({ store }, classId, absentIds = []) {
  const lessonId = startLesson(store, { classId, facts: ['7x8'], absentIds }).id
  for (const command of [{ type: 'open', activity: 'showMe' }, { type: 'next' }, { type: 'next' }]) {
    runCommand(store, lessonId, command)
  }
  const question = { lessonId, questionId: boardQuestions(store, lessonId).at(-1).id }
  function mark(pc, marks = {}) {
    pc.clock.nowMs += 1000
    draftMarks(pc.store, { ...question, marks })
    confirmMarks(pc.store, question)
  }
  return { lessonId, mark }
}

function outcomesIn({ store }) {
  const outcomes = {}
  for (const { id, given } of listRosters(store).flatMap(({ students }) => students)) {
    const rows = store.all('SELECT outcome FROM kept_answers WHERE student_id = ? ORDER BY outcome', id)
    expect(sumOf(summariesOf(store, id), ({ answerCount }) => answerCount)).toBe(rows.length)
    if (rows.length > 0) outcomes[given] = rows.map(({ outcome }) => outcome).join(' ')
  }
  return outcomes
}

/** The log, the figures and an export all hold these, and importing that export again adds nothing. */
async function expectOutcomes(pc, expected) {
  expect(outcomesIn(pc)).toEqual(expected)
  const [path, empty] = [pc.folder.write('answers.csv', [...exportAnswers(pc.store)].join('')), openPc()]
  expect(await importAnswers(pc.store, path)).toMatchObject({ answers: 0, students: 0 })
  await importAnswers(empty.store, path)
  expect(outcomesIn(empty)).toEqual(expected)
}

/** Each merges the other as it was, and then as it has become. */
async function expectMerged(one, other, expected) {
  const before = one.clone()
  await one.merge(other)
  await other.merge(before)
  for (const pc of [one, other]) expect(outcomesIn(pc)).toEqual(expected)
  await one.merge(other)
  await expectOutcomes(one, expected)
}

describe('a Show me question gives a child one answer', () => {
  test('when it is marked on two PCs', async () => {
    const { school, classId, ids } = otters()
    const { mark, lessonId } = showMe(school, classId)
    const home = school.clone()
    mark(school)
    home.clock.nowMs += 60_000
    mark(home, { [ids[0]]: 'wrong' })
    await expectMerged(school, home, { Ada: 'wrong', Ben: 'right', Cy: 'right' })
    expect(summaryOf(school.store, lessonId).answers).toHaveLength(3)
  })

  test('when it is marked again after a swap, and the swap is undone', async () => {
    const { school, classId, ids, move } = otters()
    const { mark } = showMe(school, classId)
    mark(school, { [ids[0]]: 'wrong' })
    move(school, SHOW_ME, ids[0], ids[1])
    mark(school, { [ids[0]]: 'blank' })
    await expectOutcomes(school, { Ada: 'blank', Ben: 'wrong', Cy: 'right' })

    const striking = move(school, SHOW_ME, ids[2], null)
    mark(school, { [ids[2]]: 'wrong' })
    undoCorrection(school.store, striking)
    await expectOutcomes(school, { Ada: 'blank', Ben: 'wrong', Cy: 'wrong' })
  })

  test('when two records of the child were both marked, and none if the child was never there', async () => {
    const { school, classId, ids } = otters()
    const { mark, lessonId } = showMe(school, classId)
    const [survivorId, otherId] = ids
    mark(school)
    mark(school, { [otherId]: 'wrong' })
    school.join('students', ids.slice(0, 2))
    await expectOutcomes(school, { Ada: 'wrong', Cy: 'right' })

    changeLesson(school.store, lessonId, { absentIds: [survivorId], neverHereIds: [survivorId] })
    await expectOutcomes(school, { Cy: 'right' })
  })

  test('and the same fact asked again gives another, though the clock stands still', async () => {
    const { school, classId } = otters()
    const questions = [showMe(school, classId), showMe(school, classId)]
    school.store.run('UPDATE lesson_questions SET a = 7, b = 8')
    for (const { mark } of questions) mark(school)
    await expectMerged(school, school.clone(), { Ada: 'right right', Ben: 'right right', Cy: 'right right' })
  })
})

describe('corrections', () => {
  async function withSitting() {
    const set = otters()
    await set.school.answer(set.classId, set.ids[0], '7x8=54')
    return { ...set, home: set.school.clone(), sittingId: set.school.store.get('SELECT id FROM sittings').id }
  }

  test('of one sitting, to different children on two PCs, leave it with the later', async () => {
    const { school, home, ids, move, sittingId } = await withSitting()
    move(school, sittingId, ids[0], ids[1])
    home.clock.nowMs += 60_000
    move(home, sittingId, ids[0], ids[2])
    await expectMerged(school, home, { Cy: 'wrong' })
    expect(school.store.all('SELECT student_id FROM kept_sittings')).toEqual([{ student_id: ids[2] }])
  })

  test('to two records of one child leave one answer once those are joined', async () => {
    const { school, home, ids, move, sittingId } = await withSitting()
    move(school, sittingId, ids[0], ids[1])
    move(home, sittingId, ids[0], ids[2])
    school.join('students', ids.slice(1))
    await expectMerged(school, home, { Ben: 'wrong' })
  })

  test('of a game that went on under the wrong name move the rest, and take nothing back', async () => {
    const { school, classId, ids, move } = otters()
    const table = await school.start({ classId, ids }, ['7x8 2x2 6x6', '3x4 5x5 56'], '12 4 25 36')
    await table.play(ask(1, '7x8', '56'))
    move(school, table.gameId, ids[0], ids[2])
    await table.play(ask(1, '2x2', '5'))
    move(school, table.gameId, ids[0], ids[2])
    await expectOutcomes(school, { Cy: 'right wrong' })
  })

  test('stay with the right child when the wrong one is erased, on either PC', async () => {
    const { school, home, ids, move, sittingId } = await withSitting()
    move(school, sittingId, ids[0], ids[1])
    eraseStudent(home.store, ids[0])
    await expectMerged(school, home, { Ben: 'wrong' })
  })

  test('by a child at the station outlast a merge, and an export from before them', async () => {
    const { school, home, classId, ids, sittingId } = await withSitting()
    const path = school.folder.write('before.csv', [...exportAnswers(school.store)].join(''))
    disown(school.store, { classId, studentId: ids[0], occasionIds: [sittingId], withTyping: false })
    await importAnswers(school.store, path)
    await expectMerged(school, home, {})
  })
})

describe('sheets whose answers were moved', () => {
  function withSheets(isShared) {
    const { school, classId, ids, move } = otters()
    const order = { classId, studentIds: ids, isShared, count: 20, focus: [], withMissingNumbers: false, seed: 1 }
    const { sheets, days } = getSet(school.store, makeSheets(school.store, order).setId)
    function mark(child, outcome) {
      markSheet(school.store, { sheetId: sheets[child].id, marks: Array(20).fill(outcome), day: days.first })
      const sql = 'SELECT id FROM standing_markings WHERE sheet_id = ?'
      return { moveTo: (other) => move(school, school.store.get(sql, sheets[child].id).id, ids[child], ids[other]) }
    }
    return { school, mark }
  }
  const all = (outcome) => Array(20).fill(outcome).join(' ')

  test('a child who is given a shared sheet’s marks, and then has their own marked, has one sheet', async () => {
    const { school, mark } = withSheets(true)
    mark(0, 'wrong').moveTo(1)
    mark(0, 'right')
    await expectOutcomes(school, { Ada: all('right'), Ben: all('wrong') })
    mark(1, 'blank')
    await expectOutcomes(school, { Ada: all('right'), Ben: all('blank') })
  })

  test('two who swapped their own sheets have one each when those are marked again', async () => {
    const { school, mark } = withSheets(false)
    mark(0, 'wrong').moveTo(1)
    mark(1, 'right').moveTo(0)
    await expectOutcomes(school, { Ada: all('right'), Ben: all('wrong') })
    mark(0, 'blank')
    mark(1, 'blank')
    await expectOutcomes(school, { Ada: all('blank'), Ben: all('blank') })
  })
})

test('a child who came by an answers file takes nothing from their settings in a merge', async () => {
  const { school, classId, ids } = otters()
  editStudent(school.store, ids[0], { quickMs: null })
  await school.answer(classId, ids[0], '7x8=54')
  const home = openPc()
  home.clock.nowMs += 60_000
  await importAnswers(home.store, home.folder.write('answers.csv', [...exportAnswers(school.store)].join('')))
  await expectMerged(school, home, { Ada: 'wrong' })
  for (const { store } of [school, home]) expect(getStudent(store, ids[0]).quickMs).toBeNull()
})

describe('class lists', () => {
  test('a child who was moved between two classes is still listed once they are joined', async () => {
    const { school, classId, ids } = otters()
    const other = school.addClass('Otters at home', ['Dev'])
    const home = school.clone()
    moveStudent(school.store, ids[0], classId, other.classId)
    moveStudent(home.store, ids[1], classId, other.classId)
    school.join('classes', [classId, other.classId])
    await school.merge(home)
    expect(school.rosters()).toEqual({ Otters: ['Ada', 'Ben', 'Cy', 'Dev'] })
  })

  test('so is one who was taken off only one of the two lists', () => {
    const { school, classId, ids } = otters()
    const other = school.addClass('Otters at home', ['Dev'])
    enrol(school.store, other.classId, [getStudent(school.store, ids[0])])
    setRemoved(school.store, other.classId, ids[0], true)
    school.join('classes', [classId, other.classId])
    expect(school.rosters()).toEqual({ Otters: ['Ada', 'Ben', 'Cy', 'Dev'] })
  })

  test('undoing an import leaves a child to whom its double was joined', () => {
    const { school, classId, ids } = otters()
    const arrivals = ['Adaeze', 'Dev'].map((given) => ({ given, family: '', classes: ['Otters'] }))
    importList(school.store, arrivals)
    school.join('students', [ids[0], studentsOf(school.store, classId)[1].id])
    undoImport(school.store, latestImport(school.store, classId).importId)
    expect(school.rosters()).toEqual({ Otters: ['Ada', 'Ben', 'Cy'] })
  })

  test('the sample class leaves nothing of its lessons, sheets and queue', () => {
    const school = openPc()
    const { store } = school
    const classId = createSampleClass(store, 'Sample', [{ given: 'Made', family: 'Up' }])
    const studentIds = studentsOf(store, classId).map(({ id }) => id)
    showMe(school, classId).mark(school)
    const order = { classId, studentIds, isShared: false, count: 20, focus: [], withMissingNumbers: false, seed: 1 }
    const { sheets, days } = getSet(store, makeSheets(store, order).setId)
    markSheet(store, { sheetId: sheets[0].id, marks: sheets[0].questions.map(() => 'right'), day: days.first })
    noteCall(store, { classId, studentIds, outcome: 'had-turn' })

    removeSampleClass(store)
    const left = Object.entries(rowCountsOf(store.db)).flatMap(([table, rows]) => (rows > 0 ? table : []))
    expect(left.sort()).toEqual(['erased_students', 'local_clock', 'pcs', 'spells'])
  })
})
