import type { MergeCounts } from '../../../../api/backups'
import { sumOf } from '../../../../core/lists'
import type { Row } from '../../../../core/backups/fields'
import type { Report } from '../../progress'
import { catchUp, readClock } from '../../database/clock'
import { countAgain } from '../../figures/count-again'
import { listed, type Table } from '../../database/schema'
import { strikeDoubles } from '../../record/doubles'
import { removeSampleClass } from '../../school/sample-class'
import { erasuresOf, noteErasures, removeErased } from '../../school/erasure'
import { erasedIdsOf } from '../../school/students'
import type { Store } from '../../database/store'
import { watchChanges } from './changes'
import { Intake, movesIn, openLogs, watchArrivals } from './intake'
import { takeApart } from './joins'
import { exchangedTablesOf, LOGS, SETTINGS_OF_ONE_PC } from './rules'
import { completeTwins } from './same-import'

/** The share of the progress bar that copying rows takes. Counting again takes the rest. */
export const COPYING = 0.6

/** A merge of any number of copies. All of it must be inside one transaction. */
export class Merge {
  private readonly store: Store
  private readonly describe: ReturnType<typeof watchChanges>
  private readonly putTogether: () => string[]
  private readonly intake: Intake

  constructor(store: Store) {
    this.store = store
    this.intake = new Intake(store)
    this.describe = watchChanges(store)
    this.putTogether = takeApart(store)
    store.run('PRAGMA defer_foreign_keys = ON')
  }

  /** Takes all that `other` has and the store lacks. `other` is a scratch copy, and is changed. */
  take(other: Store, report: (share: number) => void): void {
    const { store } = this
    other.transaction(() => {
      takeApart(other)
      leaveOutWhatIsLocal(other)
      this.agreeOnErasures(other)
    })

    const noteArrivals = watchArrivals(store)
    const tables = exchangedTablesOf(store)
    const total = sumOf(tables, ({ name }) => other.get<{ n: number }>(`SELECT count(*) AS n FROM ${name}`)?.n ?? 0)
    let done = 0
    const closeLogs = openLogs(store)
    for (const table of tables) {
      const take = this.intake.takerFor(table, (gameId) => movesIn(other, gameId))
      for (const row of this.rowsToOffer(other, table, () => report((done += 1) / total))) take(row)
    }
    closeLogs()
    completeTwins(store)
    catchUp(store, readClock(other))
    noteArrivals()
  }

  /** With no `report` the figures are not worked out, as for a merge that is only tried. */
  finish(report?: Report): MergeCounts {
    const regroupedIds = this.putTogether()
    strikeDoubles(this.store)
    if (report) countAgain(this.store, [...this.intake.staleIds, ...regroupedIds], report)
    return { ...this.describe(), changes: this.intake.rowsChanged }
  }

  /** Before any row is copied, so that no erased child's name reaches this file. Each side may find more to erase. */
  private agreeOnErasures(other: Store): void {
    for (let news = 1; news > 0; this.intake.rowsChanged += news) {
      noteErasures(other, erasuresOf(this.store))
      removeErased(other)
      news = noteErasures(this.store, erasuresOf(other))
      removeErased(this.store)
    }
  }

  /** Most of a copy's log is here already, and comparing a row as one text is several times quicker than offering it. */
  private *rowsToOffer(other: Store, { name, columns }: Table, tick: () => void): Generator<Row> {
    const [select, text] = [`SELECT ${listed(columns)} FROM ${name}`, `json_array(${listed(columns)})`]
    const isHere = `SELECT 1 FROM ${name} WHERE id = ? AND ${text} = ?`
    const isLog = LOGS.includes(name)
    for (const row of other.each<Row>(isLog ? `SELECT id, ${text} AS text FROM ${name}` : select)) {
      tick()
      if (!isLog) yield row
      else if (!this.store.get(isHere, String(row.id), String(row.text))) {
        yield* other.all<Row>(`${select} WHERE id = ?`, String(row.id))
      }
    }
  }
}

export function mergeStores(store: Store, other: Store, report: Report): MergeCounts {
  return store.transaction(() => {
    const merge = new Merge(store)
    merge.take(other, (share) => report(COPYING * share))
    return merge.finish((share) => report(COPYING + (1 - COPYING) * (share ?? 0)))
  })
}

function leaveOutWhatIsLocal(other: Store): void {
  // Its children are not to count as erased, since this copy may have the same sample class.
  const erasedIds = JSON.stringify(erasedIdsOf(other))
  removeSampleClass(other)
  other.run('DELETE FROM erased_students WHERE id NOT IN (SELECT value FROM json_each(?))', erasedIds)
  for (const name of SETTINGS_OF_ONE_PC) other.run('DELETE FROM settings WHERE name = ?', name)
}
