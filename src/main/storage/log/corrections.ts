import { randomUUID } from 'node:crypto'
import { v5 as uuidFrom } from 'uuid'
import type { Correction } from '../../../api/desk'
import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { keyOf } from '../../../core/facts/fact'
import { appendAnswer, findAnswer, type LoggedAnswer } from './answers'
import { getClass } from '../school/classes'
import { strikeDoubles } from './doubles'
import { hadHelp } from './evidence'
import { LISTED_IN_CLASS } from '../figures/history'
import { addToLesson, lessonOfAnswer } from '../lessons/answers'
import { answersOn } from '../figures/occasions'
import type { Store } from '../store'
import { setStruck, type LoggedRow } from './strikes'
import { factsOfStudent, getStudent, studentsOf } from '../school/students'

/** One child's rows from one game or sitting. */
interface Part {
  studentId: string
  answers: LoggedAnswer[]
  claimIds: string[]
  sittingIds: string[]
}

/**
 * Strikes out a child's part in a game or a sitting, and gives a copy of it to the right child, if there is one. If that
 * child has a part in it too, the two sat under each other's names, and are swapped.
 */
export function correct(
  store: Store,
  { classId, occasionId, studentId, toStudentId }: Input<'record.correct'>,
): string {
  const correctionId = randomUUID()
  store.transaction(() => {
    const listed = studentsOf(store, classId).map(({ id }) => id)
    if (![studentId, toStudentId ?? studentId].every((id) => listed.includes(id))) throw new Problem('noSuchStudent')
    const whole = partOf(store, occasionId, studentId)
    if (rowsOf(whole).length === 0 || toStudentId === studentId) throw new Problem('nothingToCorrect')
    if (toStudentId === null) return setStruck(store, rowsOf(whole), true, correctionId)

    const [part, theirs] = stillToSwap(store, whole, partOf(store, occasionId, toStudentId))
    const copies = [...copy(store, classId, part, toStudentId), ...copy(store, classId, theirs, studentId)]
    setStruck(store, [...rowsOf(part), ...rowsOf(theirs)], true, correctionId)
    // A copy may be there already, and struck, if this move was made and undone before.
    setStruck(store, copies, false, correctionId)
  })
  return correctionId
}

export function undoCorrection(store: Store, correctionId: string): void {
  store.transaction(() => {
    if (!store.get(`${IN_FORCE} AND correction_id = ?`, correctionId)) throw new Problem('cannotUndo')
    const strikes = store.all<LoggedRow & { isStruck: number }>(
      'SELECT row_id AS id, student_id AS studentId, is_struck AS isStruck FROM strikes WHERE correction_id = ?',
      correctionId,
    )
    for (const [wasStruck, rows] of Map.groupBy(strikes, ({ isStruck }) => isStruck)) {
      setStruck(store, rows, !wasStruck, correctionId)
    }
    // A sheet or a board may have been marked again while its first marks were struck out.
    strikeDoubles(store)
  })
}

/**
 * Corrections that can be undone: every row is still as they left it. One that was undone has each row both ways, and
 * one whose copies were moved on again must wait for that to be undone first.
 */
const IN_FORCE = `
  SELECT correction_id FROM strikes WHERE correction_id IS NOT NULL GROUP BY correction_id
  HAVING min(is_struck = EXISTS (SELECT 1 FROM struck_rows WHERE row_id = strikes.row_id))`

/** The latest first. */
export function correctionsIn(store: Store, classId: string): Correction[] {
  return store
    .all<Omit<Correction, 'fromIds' | 'toIds'> & { froms: string; tos: string }>(
      `SELECT correction_id AS id, min(strikes.time_ms) AS timeMs,
              coalesce(min(answers.activity), 'dice') AS activity, min(coalesce(answers.day, dice_claims.day)) AS day,
              count(coalesce(answers.id, dice_claims.id)) FILTER (WHERE is_struck) AS rowCount,
              json_group_array(DISTINCT strikes.student_id) FILTER (WHERE is_struck) AS froms,
              json_group_array(DISTINCT strikes.student_id) FILTER (WHERE NOT is_struck) AS tos
       FROM strikes LEFT JOIN answers ON answers.id = row_id LEFT JOIN dice_claims ON dice_claims.id = row_id
       WHERE correction_id IN (${IN_FORCE}) GROUP BY correction_id
       HAVING rowCount > 0 AND max(strikes.student_id IN (${LISTED_IN_CLASS})) ORDER BY timeMs DESC`,
      { classId },
    )
    .map(({ froms, tos, ...correction }) => ({ ...correction, fromIds: JSON.parse(froms), toIds: JSON.parse(tos) }))
}

function partOf(store: Store, occasionId: string, studentId: string): Part {
  const idsIn = (rows: string) =>
    store
      .all<{ id: string }>(`SELECT id FROM ${rows} = ? AND student_id = ?`, occasionId, studentId)
      .map(({ id }) => id)
  return {
    studentId,
    answers: answersOn(store, occasionId, studentId),
    claimIds: idsIn('kept_claims WHERE game_id'),
    sittingIds: idsIn('kept_sittings WHERE id'),
  }
}

/** A game may go on under the wrong name after a correction. What that put right is then not swapped back. */
function stillToSwap(store: Store, one: Part, other: Part): [Part, Part] {
  function withoutCopies({ studentId, answers, claimIds, sittingIds }: Part, from: Part): Part {
    const struck = store.all<{ id: string }>(
      'SELECT row_id AS id FROM struck_rows WHERE student_id = ?',
      from.studentId,
    )
    const copyIds = new Set(struck.map(({ id }) => uuidFrom(id, studentId)))
    const isOwn = (id: string) => !copyIds.has(id)
    return {
      studentId,
      answers: answers.filter(({ id }) => isOwn(id)),
      claimIds: claimIds.filter(isOwn),
      sittingIds: sittingIds.filter(isOwn),
    }
  }
  const rest = withoutCopies(one, other)
  return rowsOf(rest).length > 0 ? [rest, withoutCopies(other, one)] : [one, other]
}

function rowsOf({ studentId, answers, claimIds, sittingIds }: Part): LoggedRow[] {
  return [...answers.map(({ id }) => id), ...claimIds, ...sittingIds].map((id) => ({ id, studentId }))
}

/** A copy's id follows from the row and the child, so the same correction on two PCs merges into one copy. */
function copy(store: Store, classId: string, part: Part, studentId: string): LoggedRow[] {
  const copyIdOf = (id: string) => uuidFrom(id, studentId)
  const set = factsOfStudent(getStudent(store, studentId), getClass(store, classId).deck)

  for (const answer of part.answers.filter(({ id }) => !findAnswer(store, copyIdOf(id)))) {
    const { sittingId, day, timeMs } = answer
    const fact = keyOf(answer.fact)
    appendAnswer(store, {
      ...answer,
      id: copyIdOf(answer.id),
      studentId,
      sittingId: sittingId && part.sittingIds.includes(sittingId) ? copyIdOf(sittingId) : sittingId,
      assisted: answer.assisted || hadHelp(store, { studentId, fact, day }, timeMs),
      inSet: answer.gameId !== null || answer.activity === 'check' ? set.includes(fact) : true,
    })
    addToLesson(store, lessonOfAnswer(store, answer.id), [copyIdOf(answer.id)])
  }
  for (const [table, ids] of [['dice_claims', part.claimIds] as const, ['sittings', part.sittingIds] as const]) {
    for (const id of ids) {
      const row = {
        ...store.get<object>(`SELECT * FROM ${table} WHERE id = ?`, id),
        id: copyIdOf(id),
        student_id: studentId,
      }
      const columns = Object.keys(row)
      store.run(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${columns.map((name) => `:${name}`)})`, row)
    }
  }
  return rowsOf(part).map(({ id }) => ({ id: copyIdOf(id), studentId }))
}
