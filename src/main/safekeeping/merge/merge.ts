import type { MergeCounts } from '../../../api/safekeeping'
import { sumOf } from '../../../core/lists'
import type { Report } from '../../background/task'
import { strikeDoubles } from '../../storage/log/doubles'
import { withoutEditing } from '../../storage/file/edit-order'
import { countAgain } from '../../storage/figures/count-again'
import { removeSampleClass } from '../../storage/school/sample-class'
import { erasedIdsOf, noteErased } from '../../storage/school/students'
import { listed, type Table } from '../../storage/file/schema'
import { IS_LIVE } from '../../storage/log/stamp'
import type { Store } from '../../storage/store'
import { numberClasses, unnumberClasses } from './class-names'
import { matchesOf, recordMatch, settle } from './joins'
import { keepingTheWinner, mergedTablesOf, SETTINGS_OF_ONE_PC } from './rules'
import { matchSameImports } from './same-import'

type Row = Record<string, string | number | null>

/** The tables from which summaries and predictions are worked out. */
const COUNTED = ['answers', 'strikes']

/** The share of the progress bar that copying rows takes. Counting again takes the rest. */
const COPYING = 0.6

/** Adds all that `other` has and `store` lacks, in one transaction. `other` is a scratch copy, and is changed. */
export function mergeStores(store: Store, other: Store, report: Report): MergeCounts {
  return store.transaction(() => {
    // Once both sides agree on who is who and who is gone, their rows can be compared one by one.
    const decisionsBefore = decisionCount(store)
    matchSameImports(store, other)
    shareDecisions(other, store)
    other.transaction(() => {
      shareDecisions(store, other)
      leaveOutWhatIsLocal(other)
      unnumberClasses(other)
      settle(other)
    })
    unnumberClasses(store)
    const { erased, grownIds } = settle(store)
    let changes = decisionCount(store) - decisionsBefore

    const before = sizesOf(store)
    const knownIds = store.all<Row>('SELECT id FROM students').map(({ id }) => id)
    const staleIds = new Set(grownIds)
    const tables = mergedTablesOf(store).filter(({ name }) => name !== 'moves')
    const total = sumOf(tables, ({ name }) => countOf(other, name))
    let done = 0
    store.run('PRAGMA defer_foreign_keys = ON')
    withoutEditing(store.db, () => {
      for (const table of tables) {
        const take = rowTaker(store, table)
        for (const row of other.each<Row>(`SELECT ${listed(table.columns)} FROM ${table.name}`)) {
          report((COPYING * (done += 1)) / total)
          if (!take(row)) continue
          if (table.name !== 'spells') changes += 1
          if (COUNTED.includes(table.name)) staleIds.add(String(row.student_id))
          if (table.name === 'games') takeMoves(store, other, String(row.id))
        }
      }
    })
    settle(store)
    numberClasses(store)
    strikeDoubles(store)
    noteArrivals(store, knownIds)
    noteMergedTimes(store)
    countAgain(store, [...staleIds], (share) => report(COPYING + (1 - COPYING) * share))

    const after = sizesOf(store)
    const added = (what: keyof typeof after) => Math.max(0, after[what] - before[what])
    return { answers: added('answers'), students: added('students'), classes: added('classes'), erased, changes }
  })
}

const countOf = (store: Store, rows: string) => store.get<{ n: number }>(`SELECT count(*) AS n FROM ${rows}`)?.n ?? 0

const decisionCount = (store: Store) => countOf(store, 'matches') + countOf(store, 'erased_students')

function sizesOf(store: Store) {
  return {
    answers: countOf(store, 'answers'),
    students: countOf(store, 'record_owners WHERE record_id = owner_id'),
    classes: countOf(store, 'classes'),
  }
}

function shareDecisions(from: Store, to: Store): void {
  noteErased(to, erasedIdsOf(from))
  for (const kind of ['students', 'classes'] as const) {
    for (const ids of matchesOf(from, kind, true)) recordMatch(to, kind, ids, true)
  }
}

function leaveOutWhatIsLocal(other: Store): void {
  // Its children are not to count as erased, since this copy may have the same sample class.
  const erasedIds = JSON.stringify(erasedIdsOf(other))
  removeSampleClass(other)
  other.run('DELETE FROM erased_students WHERE id NOT IN (SELECT value FROM json_each(?))', erasedIds)
  for (const name of SETTINGS_OF_ONE_PC) other.run('DELETE FROM settings WHERE name = ?', name)
}

/** Gives a function that offers the table a row, and says whether it was new or won. */
function rowTaker(store: Store, table: Table): (row: Row) => boolean {
  const values = table.columns.map((column) => `:${column}`).join()
  const insert = store.db.prepare(
    `INSERT INTO ${table.name} (${listed(table.columns)}) VALUES (${values}) ${keepingTheWinner(table)}`,
  )
  return (row) => insert.run(row).changes > 0
}

/** A game that went on differently on two PCs keeps the moves of one. The answers given on both are all kept. */
function takeMoves(store: Store, other: Store, gameId: string): void {
  store.run('DELETE FROM moves WHERE game_id = ?', gameId)
  for (const move of other.all<Row>('SELECT * FROM moves WHERE game_id = ?', gameId)) {
    store.run('INSERT INTO moves VALUES (:game_id, :number, :move_json)', move)
  }
}

function noteArrivals(store: Store, knownIds: unknown[]): void {
  store.run(
    `INSERT OR IGNORE INTO local_arrivals
     SELECT owner_id, (SELECT coalesce(max(merge_number), 0) + 1 FROM local_arrivals) FROM record_owners
     WHERE owner_id NOT IN (SELECT value FROM json_each(?))`,
    JSON.stringify(knownIds),
  )
}

function noteMergedTimes(store: Store): void {
  const latest = Object.entries(IS_LIVE).map(
    ([log, isLive]) => `(SELECT coalesce(max(time_ms), 0) FROM ${log} WHERE pc_id = pcs.id AND ${isLive})`,
  )
  store.run(`UPDATE pcs SET merged_ms = max(${latest.join()})`)
}
