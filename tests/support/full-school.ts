import { randomUUID } from 'node:crypto'
import { newDiceGame } from '../../src/core/games/dice/game'
import { DEFAULT_FACT_SET } from '../../src/core/facts/fact-set'
import { NO_WRONG_TRIES } from '../../src/core/pin/pin'
import { idFrom } from '../../src/main/server/import-export/answers/identify'
import { hashSecret } from '../../src/main/server/lock/secret'
import { joinRecords } from '../../src/main/server/backups/merge/join-records'
import { mergeStores } from '../../src/main/server/backups/merge/merge'
import { setPlace } from '../../src/main/server/backups/places'
import { setComfort } from '../../src/main/server/school/comforts'
import { setLanguages } from '../../src/main/server/school/languages'
import { planSampleClass } from '../../src/main/server/planning/sample-plan'
import { saveComment } from '../../src/main/server/print/comments'
import { insertGame, loadGame, recordMove } from '../../src/main/server/play/games'
import { recordTeamEvidence } from '../../src/main/server/lessons/teams'
import { runCommand } from '../../src/main/server/lessons/stage'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { importList } from '../../src/main/server/school/list-import'
import { keepDraft, markSheet } from '../../src/main/server/paper/marks'
import { getSet } from '../../src/main/server/paper/sets'
import { writePin } from '../../src/main/server/lock/pin'
import { setGoal } from '../../src/main/server/probes/goals'
import { markPaperProbes } from '../../src/main/server/probes/probes'
import { createClass } from '../../src/main/server/school/classes'
import { appendAnswer } from '../../src/main/server/log/answers'
import { editStudent, enrol, listRosters } from '../../src/main/server/school/roster'
import { tablesOf } from '../../src/main/server/database/schema'
import { writeSettings } from '../../src/main/server/school/settings'
import { startSitting } from '../../src/main/server/play/sitting-referee'
import { saveStep } from '../../src/main/server/play/sittings'
import { noteCall } from '../../src/main/server/play/station'
import { putDatesRight } from '../../src/main/server/dates/redate'
import { spellOn } from '../../src/main/server/log/stamp'
import { setStruck } from '../../src/main/server/record/strikes'
import { eraseStudent } from '../../src/main/server/school/students'
import { makeSheets } from './figures'
import { stepOf } from './steps'

export const FULL_SCHOOL_PIN = '2468'

const ignore = () => undefined

function addOtters(store, ...names) {
  importList(
    store,
    names.map(([given, family]) => ({ given, family, classes: ['Otters'] })),
  )
  const [{ id: classId, students }] = listRosters(store)
  return { classId, ids: students.map(({ id }) => id) }
}

function playDice(store, classId, studentId) {
  const options = { mode: 'practice', multiply: true, trackLength: 7, inTurn: false, callSeconds: null }
  const state = newDiceGame([{ kind: 'student', studentId }], 0, options, 1)
  const gameId = insertGame(store, classId, 'dice', state)
  for (const move of [
    { type: 'real-roll', roll: { target: [6], scoring: [5, 6, 1, 3, 2] } },
    { type: 'claim', sum: '2x3', places: [] },
  ]) {
    store.transaction(() => recordMove(store, loadGame(store, gameId), move))
  }
  return gameId
}

function holdLesson(store, classId, [first, , absent]) {
  const lesson = startLesson(store, { classId, facts: ['6x7', '7x8'], absentIds: [absent] })
  for (const command of [
    { type: 'open', activity: 'round' },
    { type: 'mark', said: 'right' },
    { type: 'open', activity: 'showMe' },
    { type: 'next' },
  ]) {
    runCommand(store, lesson.id, command)
  }
  const gameId = playDice(store, classId, first)
  const response = { seat: 0, kind: 'recall', fact: { a: 6, b: 7 }, shown: null, given: '42', outcome: 'right' }
  const claim = { seat: 0, target: 6, sum: '2x3', outcome: 'right' }
  recordTeamEvidence(store, { classId, gameId }, { responses: [response], claims: [claim] })
}

function markPaper(store, classId, studentIds) {
  const order = { classId, studentIds, isShared: false, count: 20, focus: [], withMissingNumbers: false, seed: 1 }
  const { sheets, days } = getSet(store, makeSheets(store, order).setId)
  const marks = sheets[0].questions.map(() => 'right')
  markSheet(store, { sheetId: sheets[0].id, marks, day: days.first })
  keepDraft(store, sheets[1].id, marks)
}

/** The spell is of a day with no work, and so no answer's date moves. */
function redateASpell(store) {
  const spellId = store.transaction(() => spellOn(store, '2020-01-02'))
  putDatesRight(store, { spellIds: [spellId], lastDay: '2020-01-02', realDay: '2020-01-01' })
}

/** As from a file that names no PC. The same one on two PCs makes twins of the two records. */
function importAnAnswer(store) {
  const [{ id: studentId }] = enrol(store, createClass(store, 'Voles', DEFAULT_FACT_SET), [
    { given: 'Eve', family: 'Ng' },
  ])
  const source = { id: idFrom('answer'), pcId: idFrom('source'), sequence: 2, gameId: null, sittingId: null }
  const when = { timeMs: Date.parse('2026-03-02T10:00:00Z'), day: '2026-03-02', firstKeyMs: null, totalMs: null }
  const said = { activity: 'quiz', kind: 'recall', fact: { a: 7, b: 8 }, shown: null, given: '56', outcome: 'right' }
  store.transaction(() => appendAnswer(store, { ...source, ...when, ...said, studentId, assisted: false, inSet: true }))
}

/** Uses every part of the app, so that every table has a row. `spare` is an empty store, for a second PC. */
export function fillEveryTable(store, spare) {
  const names = [
    ['Adaeze', 'Zabriskie'],
    ['Ben', 'Lee'],
    ['Zoë', 'O’Neil'],
    ['Zygmunt', 'Gone'],
  ]
  const { classId, ids } = addOtters(store, ...names)
  const [studentId] = ids
  saveStep(store, stepOf(classId, ids.at(-1), '2x2=4'))
  eraseStudent(store, ids.pop())
  saveStep(store, stepOf(classId, studentId, '7x8=54'))
  startSitting(store, { classId, studentId, sittingId: randomUUID(), choice: { activity: 'check' } })
  saveStep(store, stepOf(classId, studentId, '3x4=12', { check: { kind: 'own-untimed', questionCount: 25 } }))
  setStruck(store, store.all(`SELECT id, student_id AS studentId FROM answers WHERE fact = '3x4'`), true, randomUUID())
  redateASpell(store)
  holdLesson(store, classId, ids)
  markPaper(store, classId, ids)
  noteCall(store, { classId, studentIds: ids, outcome: 'had-turn' })
  setLanguages(store, { studentIds: [studentId], purpose: 'home', language: 'es' })
  for (const whose of [studentId, null]) setComfort(store, { studentId: whose, name: 'largerText', isOn: true })
  planSampleClass(store, classId, ids)
  for (const given of ['Daisy', 'Adaeze']) editStudent(store, studentId, { given })
  saveComment(store, studentId, 'Adaeze has worked hard on her sevens.')
  setGoal(store, studentId, { set: DEFAULT_FACT_SET, minutes: 1, target: 30, byDay: '2026-06-01', fromDay: null })
  markPaperProbes(store, { classId, day: '2026-03-02', scores: [{ studentId, right: 12 }] })
  writeSettings(store, { paper: 'letter' })
  setPlace(store, 'stick', 'E:\\')

  const atHome = addOtters(spare, ['Ben', 'L'], ['Dev', 'Rai'])
  saveStep(spare, stepOf(atHome.classId, atHome.ids[0], '6x7=42'))
  for (const pc of [store, spare]) importAnAnswer(pc)
  mergeStores(store, spare, ignore)
  joinRecords(store, { classes: [], students: [{ ids: [ids[1], atHome.ids[0]], isSame: true }] }, ignore)
  const hash = hashSecret(FULL_SCHOOL_PIN)
  writePin(store, { pinHash: hash, recoveryHash: hash, ...NO_WRONG_TRIES })
  return { classId, studentId }
}

export function rowCountsOf(db) {
  return Object.fromEntries(
    tablesOf(db).map(({ name }) => [name, db.prepare(`SELECT count(*) FROM ${name}`).pluck().get()]),
  )
}
