import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { keyOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { responseTo } from '../../src/core/learning/typed-response'
import { newCode } from '../../src/core/paper/code'
import { seededRandom } from '../../src/core/random'
import { editClass } from '../../src/main/server/school/classes'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { strikeDoubles } from '../../src/main/server/record/doubles'
import { keepDraft, markSheet, skipSheet, unmarkSheet } from '../../src/main/server/paper/marks'
import { findSheet, getSet, listSets, takeIntoLesson, unmarkedIn } from '../../src/main/server/paper/sets'
import { editStudent } from '../../src/main/server/school/roster'
import { setStruck } from '../../src/main/server/record/strikes'
import { eraseStudent } from '../../src/main/server/school/students'
import { openPc } from '../support/copies'
import { classProgress, makeSheets, previewSheets } from '../support/figures'
import { DAY_MS } from '../support/school'
import { practiceOf } from '../support/steps'

const marksWith = (mistakes = {}) => Array.from({ length: 20 }, (_, index) => mistakes[index] ?? 'right')
const kept = (store) => store.all('SELECT * FROM kept_answers ORDER BY sequence')

function classroom() {
  const school = openPc()
  const { store } = school
  const { classId, ids } = school.addClass('Otters', ['Zoe', 'Amy', 'Ben'])
  const usual = { classId, studentIds: ids, isShared: false, count: 20, focus: [], withMissingNumbers: false }
  const make = (order = {}) => getSet(store, makeSheets(store, { ...usual, seed: 1, ...order }).setId)
  const mark = (set, mistakes = {}, day = set.days.first) =>
    markSheet(store, { sheetId: set.sheets[0].id, marks: marksWith(mistakes), day })
  const record = async ({ responses = [], help = [] }) => {
    const ofAmy = (list) => list.map((one) => ({ ...one, studentId: ids[1] }))
    await school.saveStep(practiceOf(classId, ids[1], { responses: ofAmy(responses), help: ofAmy(help) }))
  }
  const amy = () => classProgress(store, classId, ids[1])[0].progress
  return { ...school, classId, ids, usual, make, mark, record, amy }
}

test('sheets come in register order, from each child’s own set and misses, and record nothing', async () => {
  const { store, ids, make, record, count } = classroom()
  editStudent(store, ids[0], { ownSet: PRESETS.twoFiveTen })
  await record({ responses: [responseTo({ kind: 'recall', fact: { a: 3, b: 4 } }, 7)] })
  const { sheets } = make()
  const [amys, , zoes] = sheets.map(({ questions }) => questions.map(({ fact }) => keyOf(fact)))
  expect(sheets.map(({ student }) => student.given)).toEqual(['Amy', 'Ben', 'Zoe'])
  expect(amys).toContain('3x4')
  expect(factsIn(PRESETS.twoFiveTen)).toEqual(expect.arrayContaining(zoes))
  expect(new Set(make({ isShared: true }).sheets.map(({ questions }) => JSON.stringify(questions))).size).toBe(1)
  expect(count('answers')).toBe(1)
})

test('a preview stores nothing, is what gets printed, and printing it twice makes one set', () => {
  const { store, usual, make, mark, count } = classroom()
  const preview = previewSheets(store, { ...usual, seed: 1 })
  expect(count('paper_sets')).toBe(0)
  mark(make(), { 0: 'wrong' })
  expect(make()).toMatchObject(preview)
  expect(previewSheets(store, { ...usual, seed: 1 })).toMatchObject(preview)
  expect(count('paper_sets')).toBe(1)
})

test('sheets that cannot be made say why, and leave nothing', () => {
  const { store, ids, make, count } = classroom()
  expect(() => make({ studentIds: [randomUUID()] })).toThrow(/child/)
  editStudent(store, ids[0], { ownSet: { ...PRESETS.upTo10, tables: [] } })
  expect(make).toThrow('Zoe has no facts to ask')
  expect(count('paper_sets') + count('paper_sheets')).toBe(0)
})

test('every code is new, and finds its sheet or set from any class', () => {
  const { store, classId, make, addClass } = classroom()
  const [first, second] = [make(), make({ count: 10 })]
  expect(new Set([first, second].flatMap((set) => [set, ...set.sheets].map(({ code }) => code))).size).toBe(8)
  const { id: sheetId, code } = first.sheets[2]
  const other = addClass('Herons', ['Kit']).classId
  expect(findSheet(store, other, code.toLowerCase())).toEqual({ classId, setId: first.id, sheetId })
  expect(findSheet(store, classId, second.code)).toEqual({ classId, setId: second.id, sheetId: null })
  expect(() => findSheet(store, classId, 'DDD-DDF')).toThrow('is not a sheet’s code')
  expect(() => findSheet(store, classId, newCode(seededRandom(99)))).toThrow('No sheet on this PC')
})

test('a blank is no miss; marking again corrects, even with the clock set back; marks can be taken back', () => {
  const { store, clock, make, mark, amy, count } = classroom()
  const set = make()
  mark(set, { 0: 'wrong', 1: 'blank', 2: 999 })
  mark(set, { 0: 'wrong', 1: 'blank', 2: 999 })
  expect(amy()).toMatchObject({ accuracy: { right: 17, outOf: 19 }, notAnswered: 1 })
  expect([count('answers'), kept(store)[2].given]).toEqual([20, '999'])

  clock.nowMs -= 3 * DAY_MS
  mark(set, { 5: 'wrong' })
  expect(amy()).toMatchObject({ accuracy: { right: 19, outOf: 20 }, notAnswered: 0, answerCount: 20 })
  expect(getSet(store, set.id).sheets[0].marked.marks).toEqual(marksWith({ 5: 'wrong' }))

  unmarkSheet(store, set.sheets[0].id)
  expect([amy().answerCount, getSet(store, set.id).sheets[0].marked]).toEqual([0, null])
})

test('answers belong to the day of doing, so marking late makes no fact secure', async () => {
  const { store, clock, classId, make, mark, record, amy } = classroom()
  const set = make()
  const [first, second, third] = set.sheets[0].questions
  clock.nowMs += 60_000
  await record({
    responses: [responseTo(first, first.fact.a * first.fact.b)],
    help: [{ kind: 'hint', fact: second.fact }],
  })
  clock.nowMs += 2 * DAY_MS
  await record({ help: [{ kind: 'hint', fact: third.fact }] })
  editClass(store, classId, { deck: { ...PRESETS.upTo12, tables: [12] } })

  const { first: made, last: today, likely } = getSet(store, set.id).days
  mark(set, {}, likely)
  const onPaper = () => kept(store).filter(({ activity }) => activity === 'paper')
  expect(new Set(onPaper().map(({ day, in_set }) => `${day} ${in_set}`))).toEqual(new Set([`${made} 1`]))
  expect(onPaper().flatMap(({ assisted }, index) => (assisted ? [index] : []))).toEqual([1])
  expect(amy().bands.secure).toBe(0)

  mark(set, {}, today)
  expect(onPaper().flatMap(({ assisted }, index) => (assisted ? [index] : []))).toEqual([2])
  expect([onPaper().length, amy().bands.secure]).toEqual([20, 1])
  for (const day of ['2026-03-01', '2026-04-01']) expect(() => mark(set, {}, day)).toThrow('cannot have been done')
})

test('help after the first marking does not make a corrected sheet assisted', async () => {
  const { store, clock, make, mark, record } = classroom()
  const set = make()
  mark(set)
  clock.nowMs += 60_000
  await record({ help: set.sheets[0].questions.map(({ fact }) => ({ kind: 'flash-card', fact })) })
  mark(set, { 3: 'wrong' })
  expect(kept(store).map(({ assisted }) => assisted)).toEqual(Array(20).fill(0))
})

test('a draft is kept outside the log, and marks that do not fit are refused', () => {
  const { store, make, mark, count } = classroom()
  const set = make()
  const sheetId = set.sheets[0].id
  keepDraft(store, sheetId, marksWith({ 4: 'blank' }))
  expect(() => markSheet(store, { sheetId, marks: ['right'], day: set.days.first })).toThrow('do not fit')
  expect([getSet(store, set.id).sheets[0].draft[4], count('answers')]).toEqual(['blank', 0])
  mark(set)
  expect(getSet(store, set.id).sheets[0].draft).toBeNull()
})

test('a lesson takes sheets printed earlier, skips the absent, and finds the answers', () => {
  const { store, clock, classId, ids, make, mark } = classroom()
  const [set, other] = [make(), make({ seed: 2 })]
  clock.nowMs += DAY_MS
  const lessonId = startLesson(store, { classId, facts: [], absentIds: [ids[2]] }).id
  takeIntoLesson(store, set.id, lessonId)
  const { days } = getSet(store, set.id)
  expect(days.likely).toBe(days.last)
  mark(other)
  mark(set, { 1: 'wrong' }, days.likely)
  mark(set, {}, days.likely)
  const inLesson = store.all('SELECT outcome FROM kept_answers JOIN lesson_answers ON answer_id = id')
  expect(inLesson.map(({ outcome }) => outcome)).toEqual(marksWith())
  expect(unmarkedIn(store, lessonId)).toEqual([{ setId: set.id, studentId: ids[0] }])
  skipSheet(store, set.sheets[2].id)
  expect(listSets(store, classId)).toMatchObject([
    { id: other.id, sheetCount: 3, markedCount: 1, waitingCount: 2 },
    { id: set.id, sheetCount: 3, markedCount: 1, waitingCount: 0 },
  ])
})

test('a sheet that was struck out waits again, and putting the old marks back doubles nothing', () => {
  const { store, make, mark, amy } = classroom()
  const set = make()
  mark(set)
  const rows = kept(store).map(({ id, student_id }) => ({ id, studentId: student_id }))
  setStruck(store, rows, true)
  expect(getSet(store, set.id).sheets[0].marked).toBeNull()
  mark(set, { 0: 'wrong' })
  setStruck(store, rows, false)
  strikeDoubles(store)
  expect(amy().accuracy).toEqual({ right: 19, outOf: 20 })
})

test.each([
  [
    'marked it differently',
    (store, sheetId, day) => markSheet(store, { sheetId, day, marks: marksWith({ 9: 0 }) }),
    19,
  ],
  ['took the marks back', unmarkSheet, 0],
])('after a merge either way, a sheet is as the PC that last %s left it', async (_, atHome, right) => {
  const school = classroom()
  const set = school.make()
  school.mark(set)
  const home = school.clone()
  school.mark(set, { 0: 'wrong', 1: 'wrong' })
  home.clock.nowMs += 60_000
  atHome(home.store, set.sheets[0].id, set.days.first)

  await school.merge(home)
  expect(school.amy()).toMatchObject({ accuracy: { right }, answerCount: right && 20 })
  await home.merge(school)
  expect(kept(home.store)).toEqual(kept(school.store))
  expect(getSet(home.store, set.id)).toEqual(getSet(school.store, set.id))
})

test('erasing a child takes their sheets', () => {
  const { store, ids, make, mark, count } = classroom()
  const set = make()
  mark(set)
  keepDraft(store, set.sheets[0].id, marksWith())
  eraseStudent(store, ids[1])
  expect(['paper_sheets', 'paper_markings', 'local_paper_drafts'].map(count)).toEqual([2, 0, 0])
})
