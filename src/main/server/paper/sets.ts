import type { FoundSheet, SetEntry, Sheet, SheetSet } from '../../../api/paper'
import { Problem } from '../../../api/problem'
import { itemAt } from '../../../core/lists'
import { readCode } from '../../../core/paper/code'
import { localDay } from '../local-day'
import { getLesson } from '../lessons/lessons'
import { editRow } from '../database/edit-order'
import { listOrderOf } from '../school/settings'
import type { Store } from '../database/store'
import { getStudent } from '../school/students'
import { standsFirst } from './time-of-doing'

export interface SetRow {
  id: string
  class_id: string
  code: string
  is_shared: number
  made_ms: number
  made_day: string
  lesson_id: string | null
  is_put_away: number
}

export interface SheetRow {
  id: string
  set_id: string
  student_id: string
  code: string
  questions_json: string
  in_set_json: string
}

type SheetWithMarks = SheetRow &
  Record<'marks_json' | 'day' | 'draft_json', string | null> &
  Record<'is_passed_over' | 'given_ms', number>

/** Newest first. Only a merge can bring more than one. */
export function bearersOf(store: Store, code: string): FoundSheet[] {
  return store.all<FoundSheet>(
    `SELECT class_id AS classId, setId, sheetId FROM (
       SELECT id AS setId, NULL AS sheetId FROM paper_sets WHERE code = :code
       UNION ALL SELECT set_id, id FROM paper_sheets WHERE code = :code
     ) JOIN dated_paper_sets ON id = setId ORDER BY made_ms DESC`,
    { code },
  )
}

/** Looks in the given class first, and then in the others. */
export function findSheet(store: Store, classId: string, typed: string): FoundSheet {
  const code = readCode(typed)
  if (code === null) throw new Problem('misreadCode', { code: typed.trim() })
  const bearers = bearersOf(store, code)
  const found = bearers.find((one) => one.classId === classId) ?? bearers[0]
  if (!found) throw new Problem('unknownCode', { code })
  return found
}

export function getSetRow(store: Store, setId: string): SetRow {
  const row = store.get<SetRow>('SELECT * FROM dated_paper_sets WHERE id = ?', setId)
  if (!row) throw new Problem('noSuchSheet')
  return row
}

function detailsOf({ id, code, ...row }: SetRow) {
  return {
    id,
    code,
    classId: row.class_id,
    lessonId: row.lesson_id,
    madeMs: row.made_ms,
    isShared: row.is_shared === 1,
    isPutAway: row.is_put_away === 1,
  }
}

/** From the day that it was made until today, and any day in use that a wrong clock would shut out. */
export function daysOf(store: Store, set: SetRow): SheetSet['days'] {
  const marked = store
    .all<{ day: string }>(
      `SELECT day FROM paper_sheets JOIN standing_markings ON sheet_id = paper_sheets.id
       WHERE set_id = ? ORDER BY marked_ms`,
      set.id,
    )
    .map(({ day }) => day)
  const handedOut = set.lesson_id === null ? set.made_day : getLesson(store, set.lesson_id).day
  const inOrder = [set.made_day, handedOut, localDay(store.now()), ...marked].sort()
  return { first: itemAt(inOrder, 0), last: itemAt(inOrder, inOrder.length - 1), likely: marked[0] ?? handedOut }
}

export function getSet(store: Store, setId: string): SheetSet {
  const set = getSetRow(store, setId)
  const byName = listOrderOf(store)
  const sheets = store
    .all<SheetWithMarks>(
      `SELECT sheets.*, marking.marks_json, marking.day, marking.given_ms, draft.marks_json AS draft_json
       FROM sheet_states AS sheets JOIN students ON students.id = sheets.student_id
       LEFT JOIN standing_markings AS marking ON marking.sheet_id = sheets.id
       LEFT JOIN local_paper_drafts AS draft ON draft.sheet_id = sheets.id
       WHERE set_id = ? ORDER BY students.rowid`,
      setId,
    )
    .map(({ id, code, marks_json, day, draft_json, ...row }): Sheet => ({
      id,
      code,
      student: getStudent(store, row.student_id),
      isSkipped: row.is_passed_over === 1,
      questions: JSON.parse(row.questions_json),
      marked:
        marks_json && day
          ? {
              marks: JSON.parse(marks_json),
              day,
              wasFirst: standsFirst(store, row.student_id, { day, givenMs: row.given_ms }),
            }
          : null,
      draft: draft_json === null ? null : JSON.parse(draft_json),
    }))
    .sort((one, other) => byName(one.student, other.student))
  return { ...detailsOf(set), sheets, days: daysOf(store, set) }
}

/** Newest first. */
export function listSets(store: Store, classId: string): SetEntry[] {
  return store
    .all<SetRow & Pick<SetEntry, 'sheetCount' | 'markedCount' | 'waitingCount'>>(
      `SELECT paper_sets.*, count(*) AS sheetCount, sum(is_marked) AS markedCount,
              sum(NOT is_marked AND NOT is_passed_over) AS waitingCount
       FROM dated_paper_sets AS paper_sets JOIN sheet_states ON set_id = paper_sets.id
       WHERE class_id = ? GROUP BY paper_sets.id ORDER BY made_ms DESC, row_number DESC`,
      classId,
    )
    .map(({ sheetCount, markedCount, waitingCount, ...row }) => ({
      ...detailsOf(row),
      sheetCount,
      markedCount,
      waitingCount,
    }))
}

/** Takes a set off the list. Its marks and codes stay good. */
export function putAway(store: Store, setId: string, isPutAway: boolean): void {
  getSetRow(store, setId)
  editRow(store, 'paper_sets', { id: setId }, { is_put_away: Number(isPutAway) })
}

/** For sheets that were printed before the lesson. */
export function takeIntoLesson(store: Store, setId: string, lessonId: string): void {
  if (getSetRow(store, setId).class_id !== getLesson(store, lessonId).classId) throw new Problem('noSuchLesson')
  editRow(store, 'paper_sets', { id: setId }, { lesson_id: lessonId })
}

/** The lesson's sheets that still wait to be marked. */
export function unmarkedIn(store: Store, lessonId: string): { setId: string; studentId: string }[] {
  return store.all(
    `SELECT set_id AS setId, student_id AS studentId FROM paper_sets JOIN sheet_states ON set_id = paper_sets.id
     WHERE lesson_id = ? AND NOT is_put_away AND NOT is_marked AND NOT is_passed_over`,
    lessonId,
  )
}
