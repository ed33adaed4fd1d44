import type { ImportCounts } from '../../../../api/lists'
import { phrase, Problem } from '../../../../api/problem'
import { keyOf, spell } from '../../../../core/facts/fact'
import { DEFAULT_FACT_SET } from '../../../../core/facts/fact-set'
import { DAY_MS } from '../../local-day'
import { appendAnswer, findAnswer } from '../../log/answers'
import { isLogEmpty, whileLoading } from '../../log/bulk'
import { countAgain } from '../../figures/count-again'
import { hasDivided } from '../../figures/history'
import { reviewDates } from '../../record/date-review'
import type { Store } from '../../database/store'
import { FutureDates } from './future-rows'
import { idFrom, idOf, StudentFinder } from './identify'
import { parseRow, type ParsedRow } from './parse-row'
import { readRows, type ReadOptions } from './read-rows'

/** The rest of the time goes on the figures. */
const SHARE_FOR_ROWS = 0.75
/** Rows are noted by child and then by time, so few pages are in use at once. */
const SEEN_CACHE_KB = 4096
const MINUTE_MS = 60_000

/** Adds all of the file's answers, with the classes and students that they name, or else nothing. */
export function importAnswers(
  store: Store,
  path: string,
  { report, ...howToRead }: ReadOptions = {},
): Promise<ImportCounts> {
  return store.longTransaction(async () => {
    // In a table, so that memory stays flat however long the file is.
    store.run('CREATE TEMP TABLE rows_seen (content TEXT PRIMARY KEY, times INTEGER NOT NULL) WITHOUT ROWID')
    store.run(`PRAGMA temp.cache_size = -${SEEN_CACHE_KB}`)
    const finder = new StudentFinder(store)
    const counts = { answers: 0, alreadyThere: 0, ofErasedStudents: 0 }
    const studentIds = new Set<string>()
    const future = new FutureDates(store.now())
    const hadAnswers = !isLogEmpty(store)
    let sourceId: string | undefined

    function add(row: ParsedRow): void {
      const { ids, answer } = row
      const { id, occurrence } = identifyAnswer(store, row)
      if (finder.isOfErasedChild(row, id)) {
        counts.ofErasedStudents += 1
        return
      }
      const studentId = isStoredAs(store, id, row) || isStoredUnderAnother(store, row) ? null : finder.studentIdFor(row)
      const mayHaveCopies = hadAnswers && !ids.answer && studentId !== null && !finder.newIds.has(studentId)
      if (studentId === null || (mayHaveCopies && copiesStored(store, studentId, row, sourceId) >= occurrence)) {
        counts.alreadyThere += 1
        return
      }

      // Rows from no known PC count as one source, and so keep the file's order where their times are equal.
      sourceId ??= idFrom('source', id)
      const pcId = ids.pc && row.sequence !== null ? idOf(ids.pc) : sourceId
      const logged = {
        id,
        studentId,
        sequence: row.sequence ?? row.line,
        pcId,
        gameId: ids.game ? idOf(ids.game, answer.day) : null,
        sittingId: ids.sitting ? idOf(ids.sitting, answer.day) : null,
        ...answer,
      }
      appendAnswer(store, logged, { spellId: future.note(row, pcId) })
      studentIds.add(studentId)
      counts.answers += 1
    }

    await whileLoading(store, async () => {
      const rows = readRows(path, { ...howToRead, report: (share) => report?.(share * SHARE_FOR_ROWS) })
      for await (const fileRow of rows) add(parseRow(fileRow))
    })

    store.run('DROP TABLE rows_seen')
    future.saveSpells(store)
    reviewDates(store)
    const dropped = finder.dropErased()
    counts.answers -= dropped
    counts.ofErasedStudents += dropped
    countAgain(store, [...studentIds], (share) => report?.(SHARE_FOR_ROWS + (1 - SHARE_FOR_ROWS) * share))
    for (const classId of finder.newClassIds) startWithDivisionIfAsked(store, classId)
    return { ...counts, students: finder.newIds.size, classes: finder.newClassIds.length, future: future.found }
  })
}

/** It is part of making the class, and no edit, so in a merge a deck that the teacher chose still wins. */
function startWithDivisionIfAsked(store: Store, classId: string): void {
  if (!hasDivided(store, classId)) return
  const deck = { ...DEFAULT_FACT_SET, withDivision: true }
  store.run('UPDATE classes SET deck_json = ? WHERE id = ?', JSON.stringify(deck), classId)
}

function contentOf({ timeMs, kind, fact, shown, given, outcome }: ParsedRow['answer']): string {
  return JSON.stringify([timeMs, kind, spell(fact), shown, given, outcome])
}

/** A row with no id gets one from its content. Two rows that are exactly alike are still two answers. */
function identifyAnswer(store: Store, row: ParsedRow): { id: string; occurrence: number } {
  const content = row.childKey + row.ids.student + contentOf(row.answer)
  if (row.ids.answer) return { id: idOf(row.ids.answer, content), occurrence: 1 }
  // RETURNING costs several times the insert, so only a repeated row pays for it.
  const isFirst = store.run('INSERT OR IGNORE INTO rows_seen VALUES (?, 1)', content) > 0
  const seen = isFirst
    ? undefined
    : store.get<{ times: number }>('UPDATE rows_seen SET times = times + 1 WHERE content = ? RETURNING times', content)
  const occurrence = seen?.times ?? 1
  return { id: idFrom(content, occurrence), occurrence }
}

function isStoredAs(store: Store, id: string, row: ParsedRow): boolean {
  const stored = findAnswer(store, id)
  // A spreadsheet may have dropped the time's seconds, or its zone. The date may have been put right, here or there.
  const apartMs = stored ? Math.abs(stored.timeMs - row.answer.timeMs) : 0
  const isSameTime =
    apartMs < DAY_MS || ((apartMs + MINUTE_MS) % DAY_MS < 2 * MINUTE_MS && stored?.sequence === row.sequence)
  if (stored && !(isSameTime && contentOf({ ...stored, timeMs: row.answer.timeMs }) === contentOf(row.answer))) {
    throw new Problem('badAnswersLine', {
      line: row.line,
      detail: phrase('idTaken', { id }),
    })
  }
  return stored !== undefined
}

/** A file may be from before a date was put right, or from after. */
const IS_AT_TIME = '(time_ms BETWEEN ? AND ? OR clock_ms BETWEEN ? AND ?)'

/** An answer that is moved to another child gets another id, but keeps its PC, its number there and its time. */
function isStoredUnderAnother(store: Store, { ids, sequence, timeSpan, answer }: ParsedRow): boolean {
  if (!ids.answer || !ids.pc || sequence === null) return false
  const sql = `SELECT 1 FROM all_answers
    WHERE pc_id = ? AND sequence = ? AND ${IS_AT_TIME} AND fact = ? AND given IS ? AND outcome = ?`
  const times = [...timeSpan, ...timeSpan]
  return Boolean(store.get(sql, idOf(ids.pc), sequence, ...times, keyOf(answer.fact), answer.given, answer.outcome))
}

/** Recognises the rows of an export whose id column was cut off, or whose times have lost their seconds. */
function copiesStored(store: Store, studentId: string, { answer, timeSpan }: ParsedRow, sourceId = ''): number {
  return store.all(
    `SELECT 1 FROM all_answers WHERE student_id = ? AND fact = ? AND ${IS_AT_TIME} AND pc_id != ?
     AND kind = ? AND a = ? AND shown IS ? AND given IS ? AND outcome = ?`,
    studentId,
    keyOf(answer.fact),
    ...timeSpan,
    ...timeSpan,
    sourceId,
    answer.kind,
    answer.fact.a,
    answer.shown,
    answer.given,
    answer.outcome,
  ).length
}
