import { familyOf, isInTables, keyOf, type FactKey } from '../../../core/facts/fact'
import { PredictorMemory } from '../../../core/learning/predictor/memory'
import type { Outlook } from '../../../core/learning/predictor/predictor'
import { localDay } from '../local-day'
import { answerFromRow, LOG_ORDER, type AnswerRow, type LoggedAnswer } from '../log/answers'
import type { Store } from '../database/store'
import { IN_SAMPLE } from '../school/erasure'

/** The piece that is about no one fact. */
const WHOLE = ''

interface PieceRow {
  piece: FactKey | typeof WHOLE
  state_json: string
}

/** Call this inside the transaction that logs the answer. It reads and writes four short rows, and six for a division. */
export function learnFromAnswer(store: Store, answer: LoggedAnswer): void {
  if (!isInTables(answer.fact)) return
  const isSample = isSampleStudent(store, answer.studentId)
  const memory = load(store, answer.studentId, [keyOf(answer.fact)], isSample)
  memory.learn(answer.studentId, answer)
  if (!isSample) saveSchool(store, memory)
  saveStudents(store, memory)
}

/** Learns the whole log again, in its order. Needed whenever answers were added out of order. */
export function rebuildPredictor(store: Store): void {
  store.transaction(() => {
    const sampleIds = new Set(store.all<{ student_id: string }>(IN_SAMPLE).map((row) => row.student_id))
    const [real, sample] = [new PredictorMemory(), new PredictorMemory()]
    for (const row of store.each<AnswerRow>(`SELECT * FROM kept_answers ORDER BY ${LOG_ORDER}`)) {
      const memory = sampleIds.has(row.student_id) ? sample : real
      memory.learn(row.student_id, answerFromRow(row))
      if (memory === sample) sample.forgetSchool()
    }

    store.run('DELETE FROM predictor_school')
    store.run('DELETE FROM predictor_students')
    if (real.children.size > 0) saveSchool(store, real)
    saveStudents(store, real)
    saveStudents(store, sample)
  })
}

/**
 * Learns one child's answers again, after some were struck out or added out of order. What the school's pieces took
 * from the old ones is slight, and stays until the next rebuild.
 */
export function relearnStudent(store: Store, studentId: string): void {
  store.run('DELETE FROM predictor_students WHERE student_id = ?', studentId)
  const rows = store.all<AnswerRow>(`SELECT * FROM kept_answers WHERE student_id = ? ORDER BY ${LOG_ORDER}`, studentId)
  const answers = rows.map(answerFromRow)
  const isSample = isSampleStudent(store, studentId)
  const memory = load(store, studentId, [...new Set(answers.map(({ fact }) => keyOf(fact)))], isSample)
  for (const answer of answers) {
    memory.learn(studentId, answer)
    if (isSample) memory.forgetSchool()
  }
  saveStudents(store, memory)
}

/** The chance that the student types each result right, now, in the order of the facts. */
export function outlooksOf(store: Store, studentId: string, facts: FactKey[]): Outlook[] {
  const timeMs = store.now()
  const memory = load(store, studentId, facts, isSampleStudent(store, studentId))
  return memory.outlooksOf(studentId, facts, { timeMs, day: localDay(timeMs) })
}

/** Made-up children neither teach the school's pieces nor learn from them, so they can come and go without a rebuild. */
function isSampleStudent(store: Store, studentId: string): boolean {
  return store.get(`${IN_SAMPLE} AND student_id = ?`, studentId) !== undefined
}

/** Only the pieces that bear on this student and these facts. */
function load(store: Store, studentId: string, facts: FactKey[], isSample: boolean): PredictorMemory {
  const memory = new PredictorMemory()
  const wanted = JSON.stringify([WHOLE, ...facts, ...facts.map(familyOf)])
  const isWanted = 'piece IN (SELECT value FROM json_each(?))'

  const schoolRows = isSample ? [] : store.all<PieceRow>(`SELECT * FROM predictor_school WHERE ${isWanted}`, wanted)
  for (const { piece, state_json } of schoolRows) {
    if (piece === WHOLE) memory.school = JSON.parse(state_json)
    else memory.schoolFacts.set(piece, JSON.parse(state_json))
  }

  const ownRows = store.all<PieceRow>(
    `SELECT piece, state_json FROM predictor_students WHERE student_id = ? AND ${isWanted} ORDER BY piece`,
    studentId,
    wanted,
  )
  // The whole child sorts before their facts.
  for (const { piece, state_json } of ownRows) {
    if (piece === WHOLE) memory.children.set(studentId, { child: JSON.parse(state_json), facts: new Map() })
    else memory.children.get(studentId)?.facts.set(piece, JSON.parse(state_json))
  }
  return memory
}

function saveSchool(store: Store, { school, schoolFacts }: PredictorMemory): void {
  for (const [piece, state] of [[WHOLE, school] as const, ...schoolFacts]) {
    store.run('REPLACE INTO predictor_school VALUES (?, ?)', piece, JSON.stringify(state))
  }
}

function saveStudents(store: Store, { children }: PredictorMemory): void {
  for (const [studentId, { child, facts }] of children) {
    for (const [piece, state] of [[WHOLE, child] as const, ...facts]) {
      store.run('REPLACE INTO predictor_students VALUES (?, ?, ?)', studentId, piece, JSON.stringify(state))
    }
  }
}
