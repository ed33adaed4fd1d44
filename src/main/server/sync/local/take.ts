import type { Received } from '../../../../api/sync'
import type { Row } from '../../../../core/backups/fields'
import { Intake, openLogs, watchArrivals } from '../../backups/merge/intake'
import { takeApart } from '../../backups/merge/joins'
import { COPYING } from '../../backups/merge/merge'
import { exchangedTablesOf, isSameRow, LOGS } from '../../backups/merge/rules'
import { completeTwins } from '../../backups/merge/same-import'
import { keepUpWith, type ClockReading } from '../../database/clock'
import type { Table } from '../../database/schema'
import type { Store } from '../../database/store'
import { countAgain } from '../../figures/count-again'
import type { Report } from '../../progress'
import { reviewDates } from '../../record/date-review'
import { keepStandingRows, settleWorksInDoubt } from '../../record/doubles'
import { isImportedFrom, noteErasures, removeErased } from '../../school/erasure'
import { erasedIdsOf } from '../../school/students'
import { linesOf, rowsIn, type Parcel } from '../parcel'
import { parseBody, studentIdsOf } from './bodies'
import { countArrivals } from './figures'
import { joinFinder, keyTextOf } from './folded'
import { unnoted } from './outbox'

const ERASURES = ['erased_students', 'erased_answers']

/** A row of these can change which answers stand anywhere in the log. */
const CORRECTIONS = ['strikes', 'rulings', 'paper_markings']

/** With more answers than this, working all the figures out afresh is the quicker way. */
const MOST_COUNTED_SINGLY = 20_000

/**
 * A merge of the rows that have changed. It decides nothing itself: `Intake` takes each row, and the steps of `Merge`
 * follow. It only leaves out those steps, and those reads of the whole log, that these rows cannot bear on.
 */
export class Delivery {
  private readonly store: Store
  private readonly parcel: Parcel
  private readonly intake: Intake
  private readonly isLarge: boolean
  private readonly newAnswerIds: string[] = []
  private readonly workIds = new Set<string>()
  private readonly unsettledIds = new Set<string>()
  private erasedIds = new Set<string>()
  private newAnswers = 0
  private hasCorrections = false
  private putTogether: (() => string[]) | undefined
  private closeLogs: (() => void) | undefined

  constructor(store: Store, parcel: Parcel) {
    this.store = store
    this.parcel = parcel
    this.intake = new Intake(store)
    this.isLarge = rowsIn(parcel, ['answers']) > MOST_COUNTED_SINGLY
  }

  /** Call it inside a transaction. */
  take(theirClock: ClockReading | undefined, report: Report): Received {
    const { store, parcel } = this
    const count = (sql: string) => store.get<{ n: number }>(`SELECT count(*) AS n FROM ${sql}`)?.n ?? 0
    const [classesBefore, erasedBefore] = [count('classes'), count('local_fresh_erasures')]
    const noteArrivals = watchArrivals(store)
    const total = rowsIn(parcel)
    let done = 0
    const tables = exchangedTablesOf(store).filter(({ name }) => rowsIn(parcel, [name]) > 0)
    const takeAll = (areErasures: boolean) => {
      for (const table of tables.filter(({ name }) => ERASURES.includes(name) === areErasures)) {
        this.takeRows(table, () => report((COPYING * (done += 1)) / total))
      }
    }
    store.run('PRAGMA defer_foreign_keys = ON')
    store.run('CREATE TEMP TABLE IF NOT EXISTS rows_held (table_name TEXT, key_json TEXT)')
    if (this.isLarge) this.closeLogs = openLogs(store)

    // Erasures come first, so that no erased child's name reaches this file.
    takeAll(true)
    if (this.putTogether) removeErased(store)
    this.erasedIds = new Set(erasedIdsOf(store))
    takeAll(false)
    this.closeLogs?.()
    this.forgetHeldRows()

    keepUpWith(store, theirClock)
    if (this.putTogether) completeTwins(store)
    // An answer that has just come may be one of an erased child's, under another record.
    if (this.putTogether || rowsIn(parcel, ['answers']) > 0) this.eraseTwins()
    const students = noteArrivals()
    const regroupedIds = this.putTogether ? unnoted(store, this.putTogether) : []
    const erased = count('local_fresh_erasures') - erasedBefore
    this.hasCorrections ||= regroupedIds.length > 0 || erased > 0
    this.settle(regroupedIds, (share) => report(COPYING + (1 - COPYING) * share))
    const classes = Math.max(0, count('classes') - classesBefore)
    return { rows: this.intake.rowsChanged, answers: this.newAnswers, students, classes, erased }
  }

  private takeJoinsApart(): void {
    this.putTogether ??= unnoted(this.store, () => takeApart(this.store))
  }

  private eraseTwins(): void {
    const sql = 'SELECT 1 FROM json_each(?) WHERE EXISTS (SELECT 1 FROM erased_answers WHERE erased_answers.id = value)'
    if (this.isLarge || this.store.get(sql, JSON.stringify(this.newAnswerIds))) this.takeJoinsApart()
    if (this.putTogether) removeErased(this.store)
  }

  private takeRows(table: Table, tick: () => void): void {
    const { store } = this
    let moves: Row[] = []
    const take = this.intake.takerFor(table, () => moves)
    const [touchesJoin, hasParents] = [joinFinder(store, table), parentFinder(store, table)]
    const ofErased: Row[] = []
    const twinsBefore = store.all('SELECT 1 FROM twins').length

    unnoted(store, () => {
      for (const body of linesOf(this.parcel, table.name)) {
        tick()
        const { row, moves: itsMoves } = parseBody(table, body)
        moves = itsMoves
        if (!this.putTogether && touchesJoin(row, body)) this.putTogether = takeApart(store)
        if (studentIdsOf(table, row).some((id) => this.erasedIds.has(id))) ofErased.push(row)
        else if (!hasParents(row)) continue
        else if (LOGS.includes(table.name)) this.takeLogged(table, row, take)
        else if (take(row)) this.noteTaken(table, row)
      }
    })
    if (table.name === 'answers') this.noteFindings(ofErased, twinsBefore)
  }

  private takeLogged(table: Table, row: Row, take: (row: Row) => boolean): void {
    const { store } = this
    const ours = store.get<Row>(`SELECT * FROM ${table.name} WHERE id = ?`, String(row.id))
    if (ours && isSameRow(ours, row)) {
      store.run('INSERT INTO rows_held VALUES (?, ?)', table.name, keyTextOf(table, row))
      return
    }
    if (ours) {
      this.putTogether ??= takeApart(store)
      this.closeLogs ??= openLogs(store)
      this.hasCorrections = true
      for (const { student_id } of [ours, row]) this.unsettledIds.add(String(student_id))
    }
    if (!take(row)) return
    this.noteTaken(table, row)
    if (table.name !== 'answers') return
    if (!ours) this.newAnswers += 1
    if (this.isLarge) return
    this.newAnswerIds.push(String(row.id))
    if (row.work_id) this.workIds.add(String(row.work_id))
  }

  private noteTaken({ name }: Table, row: Row): void {
    if (CORRECTIONS.includes(name) || row.origin_id) this.hasCorrections = true
    if (name === 'strikes') this.unsettledIds.add(String(row.student_id))
  }

  /** What the answers have shown is this PC's own news, and so goes into the outbox. */
  private noteFindings(ofErased: Row[], twinsBefore: number): void {
    const answers = ofErased.map(({ id, pc_id }): [string, number] => [
      String(id),
      Number(isImportedFrom(String(pc_id))),
    ])
    if (noteErasures(this.store, { studentIds: [], answers }) > 0) this.takeJoinsApart()
    if (this.store.all('SELECT 1 FROM twins').length > twinsBefore) this.store.run('UPDATE twins SET one_id = one_id')
  }

  /** A PC that joins with much of the school's log need not send it back. */
  private forgetHeldRows(): void {
    if (!this.store.get('SELECT 1 FROM rows_held')) return
    this.store.run('DELETE FROM local_outbox WHERE (table_name, key_json) IN (SELECT * FROM rows_held)')
    this.store.run('DELETE FROM rows_held')
  }

  private settle(regroupedIds: string[], report: (share: number) => void): void {
    const { store } = this
    if (!this.isLarge) countArrivals(store, this.newAnswerIds, [...this.unsettledIds, ...regroupedIds])
    reviewDates(store)
    if (this.isLarge || this.hasCorrections) settleWorksInDoubt(store)
    else keepStandingRows(store, [...this.workIds])
    if (this.isLarge) countAgain(store, [...this.intake.staleIds, ...regroupedIds], report)
  }
}

/** The server can outlive a row's parent, as with the marking of a sheet that went with an erased child. */
function parentFinder(store: Store, { parents }: Table): (row: Row) => boolean {
  const tables = exchangedTablesOf(store)
  const found = new Set<unknown>()
  const checks = Object.entries(parents).map(([column, name]) => {
    const key = tables.find((table) => table.name === name)?.key
    return { column, sql: `SELECT 1 FROM ${name} WHERE "${key}" = ?` }
  })
  return (row) =>
    checks.every(({ column, sql }) => {
      const id = row[column] ?? null
      return id === null || found.has(id) || (store.get(sql, id) !== undefined && Boolean(found.add(id)))
    })
}
