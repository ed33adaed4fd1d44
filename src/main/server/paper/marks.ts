import { randomUUID } from 'node:crypto'
import type { MarkedSheet } from '../../../api/paper'
import { Problem } from '../../../api/problem'
import type { TypedQuestion } from '../../../core/learning/typed-response'
import { responsesOn, type Mark } from '../../../core/paper/marks'
import { recordEvidence } from '../record/evidence'
import { getLesson } from '../lessons/lessons'
import { daysOf, getSetRow, type SetRow, type SheetRow } from './sets'
import { timeOfDoing } from './time-of-doing'
import type { Store } from '../database/store'
import { nextOrder } from '../database/clock'
import { keepStandingRows } from '../record/doubles'
import { asClockSaid, spellOn, type PastTime } from '../log/stamp'
import { recount } from '../record/strikes'
import { takeBack, worksOfChild, workToMark } from '../record/works'

interface MarkingRow {
  marks_json: string | null
  given_ms: number
  spell_id: string
}

/** Puts a sheet's answers in the log, in place of any that it had there. The same marks again change nothing. */
export function markSheet(store: Store, { sheetId, marks, day, wasFirst }: MarkedSheet): void {
  store.transaction(() => {
    const sheet = getSheetRow(store, sheetId)
    const questions = questionsMarkedBy(sheet, marks)
    const set = getSetRow(store, sheet.set_id)
    const { first, last } = daysOf(store, set)
    if (day < first || day > last) throw new Problem('impossibleSheetDay')

    keepDraft(store, sheetId, null)
    const [before, marksJson] = [standingMarking(store, sheetId), JSON.stringify(marks)]
    const given = givenTimeOf(store, set, sheet, day, wasFirst)
    if (before?.marks_json === marksJson && before.given_ms === given.timeMs) return

    const studentId = sheet.student_id
    const [standInIds, workId] = [standInsFor(store, set, sheet), workToMark(store, sheetId, studentId)]
    takeBack(store, standInIds)
    const sittingId = addMarking(store, sheet, marksJson, given)
    const responses = responsesOn(questions, marks).map((response) => ({ ...response, studentId }))
    const occasion = { classId: set.class_id, activity: 'paper', gameId: null, sittingId, given, workId }
    recordEvidence(
      store,
      { ...occasion, lessonId: lessonOn(store, set, day), set: JSON.parse(sheet.in_set_json) },
      { responses, help: [] },
    )
    const isOutOfOrder = store.get(
      'SELECT 1 FROM kept_answers WHERE student_id = ? AND time_ms > ?',
      studentId,
      given.timeMs,
    )
    const recountedIds = keepStandingRows(store, [workId, ...standInIds])
    if (isOutOfOrder && !recountedIds.includes(studentId)) recount(store, studentId)
  })
}

/** Leaves the sheet as if it had never been marked. */
export function unmarkSheet(store: Store, sheetId: string): void {
  store.transaction(() => {
    const [sheet, before] = [getSheetRow(store, sheetId), standingMarking(store, sheetId)]
    keepDraft(store, sheetId, null)
    if (!before) return
    addMarking(store, sheet, null, { timeMs: before.given_ms, spellId: before.spell_id })
    const workIds = worksOfChild(store, sheetId, sheet.student_id)
    takeBack(store, workIds)
    keepStandingRows(store, workIds)
  })
}

/** The sheet no longer waits to be marked, though it still can be. */
export function skipSheet(store: Store, sheetId: string): void {
  store.transaction(() => {
    keepDraft(store, sheetId, null)
    store.run('UPDATE paper_sheets SET is_skipped = 1, edited_ms = ? WHERE id = ?', nextOrder(store), sheetId)
  })
}

/** Keeps a half-marked sheet through a restart, outside the log. Null throws the draft away. */
export function keepDraft(store: Store, sheetId: string, marks: readonly Mark[] | null): void {
  const sheet = getSheetRow(store, sheetId)
  if (marks === null) return void store.run('DELETE FROM local_paper_drafts WHERE sheet_id = ?', sheetId)
  questionsMarkedBy(sheet, marks)
  store.run('REPLACE INTO local_paper_drafts VALUES (?, ?, ?)', sheetId, sheet.student_id, JSON.stringify(marks))
}

/**
 * Works that a correction gave the child from another sheet of the set, in place of this one: all had the same
 * sheet, or this one's own answers were corrected too, as in a swap. Otherwise the child may have done both.
 */
function standInsFor(store: Store, set: SetRow, sheet: SheetRow): string[] {
  const wasCorrected = store.get(
    `SELECT 1 FROM paper_markings AS marking CROSS JOIN answers ON sitting_id = marking.id
     WHERE sheet_id = ? AND answers.student_id != marking.student_id
       AND EXISTS (SELECT 1 FROM strikes WHERE row_id = answers.id AND correction_id IS NOT NULL)`,
    sheet.id,
  )
  if (!set.is_shared && !wasCorrected) return []
  const works = store.all<{ id: string }>(
    `SELECT DISTINCT work_id AS id FROM paper_sheets AS sheet
     CROSS JOIN paper_markings AS marking ON sheet_id = sheet.id
     CROSS JOIN kept_answers AS answers ON sitting_id = marking.id
     WHERE set_id = ? AND sheet.id != ? AND +answers.student_id = ?`,
    set.id,
    sheet.id,
    sheet.student_id,
  )
  return works.map(({ id }) => id)
}

/** A sheet that was done on another day, as by a child who was away, is no part of the lesson. */
function lessonOn(store: Store, { lesson_id }: SetRow, day: string): string | null {
  return lesson_id !== null && getLesson(store, lesson_id).day === day ? lesson_id : null
}

function getSheetRow(store: Store, sheetId: string): SheetRow {
  const row = store.get<SheetRow>('SELECT * FROM paper_sheets WHERE id = ?', sheetId)
  if (!row) throw new Problem('noSuchSheet')
  return row
}

function questionsMarkedBy(sheet: SheetRow, marks: readonly Mark[]): TypedQuestion[] {
  const questions: TypedQuestion[] = JSON.parse(sheet.questions_json)
  if (marks.length !== questions.length) throw new Problem('badRequest', { detail: 'the marks do not fit the sheet' })
  return questions
}

function standingMarking(store: Store, sheetId: string): MarkingRow | undefined {
  return store.get<MarkingRow>('SELECT * FROM standing_markings WHERE sheet_id = ?', sheetId)
}

/** Marking a sheet again leaves it where it stood in its day, unless the teacher says otherwise. */
function givenTimeOf(store: Store, set: SetRow, sheet: SheetRow, day: string, wasFirst?: boolean): PastTime {
  const earlier = store.get<MarkingRow>(
    'SELECT * FROM dated_markings WHERE sheet_id = ? AND day = ? ORDER BY marked_ms DESC',
    sheet.id,
    day,
  )
  if (earlier && wasFirst === undefined) return { timeMs: earlier.given_ms, spellId: earlier.spell_id }
  const ofMaking = store.get<{ id: string }>(
    'SELECT spell_id AS id FROM dated_paper_sets WHERE id = ? AND made_day = ?',
    set.id,
    day,
  )
  return {
    timeMs: timeOfDoing(store, set, sheet, day, wasFirst ?? false),
    spellId: ofMaking?.id ?? spellOn(store, day),
  }
}

function addMarking(store: Store, sheet: SheetRow, marksJson: string | null, given: PastTime): string {
  const [id, orderMs] = [randomUUID(), nextOrder(store)]
  store.run(
    `INSERT INTO paper_markings (id, sheet_id, student_id, marks_json, day, given_ms, marked_ms, spell_id)
     VALUES (:id, :sheetId, :studentId, :marksJson, :day, :timeMs, :orderMs, :spellId)`,
    { ...asClockSaid(store, given), id, sheetId: sheet.id, studentId: sheet.student_id, marksJson, orderMs },
  )
  store.run('UPDATE paper_sheets SET is_skipped = 0, edited_ms = ? WHERE id = ? AND is_skipped', orderMs, sheet.id)
  return id
}
