import { catchUp } from '../database/clock'
import { reviewDates } from './date-review'
import type { Store } from '../database/store'
import { copyFor } from './copies'
import { addStrikes, recount, type LoggedRow } from './strikes'
import { slotOf, worksIn, type Work, type WorkRow } from './works'

/** Slots that the teacher has ruled on, or in which a child or a work has, or once had, more than one marking. */
const WORKS_IN_DOUBT = `
  WITH marked AS (
    SELECT DISTINCT work_id, student_id, coalesce(iif(activity = 'paper', sitting_id, NULL), origin_id, id) AS marking_id
    FROM all_answers WHERE work_id > ''
  )
  SELECT work_id AS workId FROM rulings
  UNION SELECT work_id FROM struck_rows CROSS JOIN answers ON id = row_id WHERE is_derived AND work_id > ''
  UNION SELECT work_id FROM marked GROUP BY work_id HAVING count(*) > 1
  UNION SELECT min(work_id) FROM marked WHERE instr(work_id, '/')
  GROUP BY substr(work_id, 1, instr(work_id, '/')), student_id HAVING count(*) > 1`

/** In format 9, taking a sheet's marks back left no ruling, and so did not reach a marking on another PC. */
const TAKEN_BACK_BEFORE_RULINGS = `
  SELECT answers.id, answers.student_id AS studentId FROM paper_markings AS taking
  CROSS JOIN paper_markings AS marking ON marking.sheet_id = taking.sheet_id AND marking.marked_ms < taking.marked_ms
  CROSS JOIN kept_answers AS answers ON sitting_id = marking.id
  WHERE taking.marks_json IS NULL AND order_ms IS NULL AND origin_id IS NULL GROUP BY answers.id`

/**
 * A merge or a join can leave one answer in the log twice, or under a child whom the teacher has since ruled out. This
 * keeps her latest word on each, and on each date. Call it inside their transaction.
 */
export function strikeDoubles(store: Store): void {
  catchUp(store)
  reviewDates(store)
  settleWorksInDoubt(store)
}

export function settleWorksInDoubt(store: Store): void {
  addStrikes(store, { struck: store.all<LoggedRow>(TAKEN_BACK_BEFORE_RULINGS), kept: [] })
  keepStandingRows(
    store,
    store.all<{ workId: string }>(WORKS_IN_DOUBT).map(({ workId }) => workId),
  )
}

/**
 * Keeps the rows that should stand in these works' slots, and strikes out the rest. What should stand follows from the
 * markings and rulings alone, and so not from the order of merges. Gives the children whom it has counted again.
 */
export function keepStandingRows(store: Store, workIds: readonly string[]): string[] {
  const [struck, kept]: [WorkRow[], WorkRow[]] = [[], []]
  const gainerIds = new Set<string>()
  for (const slotId of new Set(workIds.map(slotOf))) {
    let works = worksIn(store, slotId)
    const missing = standingAmong(works).flatMap(({ holder, rows }) =>
      rows.filter(({ studentId }) => studentId !== holder.studentId).map((row) => ({ row, holder })),
    )
    for (const { row, holder } of missing) {
      copyFor(store, row.log, row.id, holder.recordId)
      gainerIds.add(holder.studentId)
    }
    if (missing.length > 0) works = worksIn(store, slotId)
    const standing = new Set(standingAmong(works).flatMap(({ rows }) => rows))
    for (const row of works.flatMap(({ rows }) => rows)) {
      if (standing.has(row) === Boolean(row.isStruck)) (row.isStruck ? kept : struck).push(row)
    }
  }
  addStrikes(store, { struck, kept }, { isDerived: true })
  const countedIds = new Set([...struck, ...kept].map(({ studentId }) => studentId))
  for (const id of gainerIds.difference(countedIds)) recount(store, id)
  return [...countedIds.union(gainerIds)]
}

/** For each child, the latest marking among their works. A row is another child's where theirs is still to be copied. */
function standingAmong(works: Work[]): { holder: WorkRow; rows: WorkRow[] }[] {
  const candidates = works.flatMap(({ rows, latest, holder, isOut }) => {
    if (isOut || !holder || !latest) return []
    const marking = rows.filter(({ markingId }) => markingId === latest.markingId)
    const best = [...Map.groupBy(marking, ({ originId }) => originId).values()]
      .flatMap((alike) => alike.toSorted((one, other) => fitOf(other, holder) - fitOf(one, holder)).slice(0, 1))
      .filter(({ isGone, studentId }) => !isGone || studentId !== holder.studentId)
    return best.length > 0 ? [{ holder, latest, rows: best }] : []
  })
  candidates.sort(
    ({ latest: one }, { latest: other }) => one.markedMs - other.markedMs || (one.markingId < other.markingId ? -1 : 1),
  )
  return [...new Map(candidates.map((one) => [one.holder.studentId, one])).values()]
}

/** Two PCs can each give a child a copy of one row, if only one knew of help that the child had. That one is better. */
function fitOf(row: WorkRow, holder: WorkRow): number {
  const merits = [
    row.studentId === holder.studentId,
    row.recordId === holder.recordId,
    row.id === row.originId,
    row.assisted,
  ]
  return merits.reduce<number>((fit, merit) => fit * 2 + Number(merit), 0)
}
