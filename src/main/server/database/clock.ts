import { randomUUID } from 'node:crypto'
import { localDay } from '../local-day'
import { tablesOf } from './schema'
import type { Store } from './store'

/** The latest order that a database has given out or seen, and what the PC's clock said at that moment. */
export interface ClockReading {
  orderMs: number
  wallMs: number
}

/** The columns that hold a value of `nextOrder`. */
const ORDER_COLUMNS = ['order_ms', 'edited_ms']

/**
 * The one clock that orders new rows and edits: a hybrid logical clock, in milliseconds since 1970. It is the PC's time
 * while that is above all that the database has stamped or merged. Call it inside the transaction that writes the row.
 */
export function nextOrder(store: Store): number {
  const wallMs = store.now()
  const last = readClock(store)
  const orderMs = Math.max(runOn(last, wallMs), last.orderMs + 1)
  setClock(store, { orderMs, wallMs })
  keepSpell(store, wallMs)
  return orderMs
}

/** When a row is written: its place among all rows, and what the PC's clock said, in which spell. */
export interface Moment {
  orderMs: number
  timeMs: number
  day: string
  spellId: string
}

export function nextMoment(store: Store): Moment {
  const orderMs = nextOrder(store)
  const { spellId, timeMs, day } = latestSpell(store) as LatestSpell
  return { orderMs, timeMs, day, spellId }
}

interface LatestSpell {
  spellId: string
  pcId: string | null
  day: string
  /** What the clock said at its latest row. */
  timeMs: number
}

export function latestSpell(store: Store): LatestSpell | undefined {
  return store.get<LatestSpell>(
    `SELECT spell_id AS spellId, pc_id AS pcId, day, spell_ms AS timeMs
     FROM local_clock JOIN spells ON spells.id = spell_id`,
  )
}

/** A new spell begins on another day or another PC, and whenever the clock has gone back. */
function keepSpell(store: Store, wallMs: number): void {
  const [last, pcId, day] = [latestSpell(store), store.pcId(), localDay(wallMs)]
  if (last?.pcId !== pcId || last.day !== day || wallMs < last.timeMs) {
    const id = randomUUID()
    store.run(
      'INSERT INTO spells VALUES (?, ?, ?, ?, ?, ?)',
      id,
      last?.spellId ?? null,
      last?.timeMs ?? null,
      pcId,
      day,
      wallMs,
    )
    store.run('UPDATE local_clock SET spell_id = ?, is_reviewed = 0', id)
  }
  store.run('UPDATE local_clock SET spell_ms = ?', wallMs)
}

/** Call this once a merge has brought rows in, with the other copy's clock, so that the two then run in step. */
export function catchUp(store: Store, theirs?: ClockReading): void {
  const latest = tablesOf(store.db).flatMap(({ name, columns }) =>
    columns
      .filter((column) => ORDER_COLUMNS.includes(column))
      .map((column) => store.get<{ ms: number | null }>(`SELECT max(${column}) AS ms FROM ${name}`)?.ms ?? 0),
  )
  keepUpWith(store, theirs, Math.max(...latest))
}

/** The same with no reading of the rows, where their clock is known to be ahead of them all. */
export function keepUpWith(store: Store, theirs: ClockReading | undefined, leastMs = 0): void {
  const wallMs = store.now()
  const running = [readClock(store), ...(theirs ? [theirs] : [])].map((reading) => runOn(reading, wallMs))
  setClock(store, { orderMs: Math.max(leastMs, ...running), wallMs })
}

export function readClock(store: Store): ClockReading {
  const reading = store.get<ClockReading>('SELECT latest_ms AS orderMs, wall_ms AS wallMs FROM local_clock')
  return reading ?? { orderMs: 0, wallMs: 0 }
}

/**
 * An order that is ahead of the PC's clock goes on at the pace of time. If it only counted, then for as long as a wrong
 * clock had put it ahead, the busier of two PCs would outrank the one that was used later.
 */
function runOn(last: ClockReading, wallMs: number): number {
  return wallMs >= last.orderMs ? wallMs : last.orderMs + Math.max(0, wallMs - last.wallMs)
}

function setClock(store: Store, { orderMs, wallMs }: ClockReading): void {
  store.run('UPDATE local_clock SET latest_ms = ?, wall_ms = ?', orderMs, wallMs)
}
