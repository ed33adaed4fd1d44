import { DAY_MS, localDay } from '../../local-day'
import type { Store } from '../store'

export interface Stamp {
  pcId: string
  sequence: number
  timeMs: number
  day: string
}

/** A sheet's answers bear the time at which it was done, not that of its marking. */
export const IS_LIVE = { answers: `activity != 'paper'`, dice_claims: 'true' }

/** A log that has nothing for this long after now, and then goes on, was written while the clock was ahead. */
const LEAP_MS = 60 * DAY_MS
const SMALL_SLIP_MS = DAY_MS

/** The place of the next live row in a log. A clock that was set back never puts it before this PC's last one. */
export function nextStamp(store: Store, log: keyof typeof IS_LIVE): Stamp {
  const pcId = store.pcId()
  const last = (column: string, where: string) =>
    `coalesce((SELECT ${column} FROM ${log} WHERE pc_id = pcs.id AND ${where} ORDER BY sequence DESC LIMIT 1), 0)`
  const previous = store.get<{ sequence: number; timeMs: number }>(
    `SELECT ${last('sequence', 'true')} AS sequence, max(merged_ms, ${last('time_ms', IS_LIVE[log])}) AS timeMs
     FROM pcs WHERE id = ?`,
    pcId,
  )
  const [nowMs, lastMs] = [store.now(), previous?.timeMs ?? 0]
  const timeMs = Math.max(
    nowMs,
    lastMs > nowMs + LEAP_MS ? (timeBeforeLeap(store, log, pcId, nowMs) ?? lastMs) : lastMs,
  )
  return { pcId, sequence: (previous?.sequence ?? 0) + 1, timeMs, day: localDay(timeMs) }
}

/** Where the log stood before the clock leapt ahead, if it is now back there. Otherwise it has been set back. */
function timeBeforeLeap(store: Store, log: keyof typeof IS_LIVE, pcId: string, nowMs: number): number | undefined {
  const timeOf = (order: 'ASC' | 'DESC', latestMs: number) =>
    store.get<{ timeMs: number }>(
      `SELECT time_ms AS timeMs FROM ${log} WHERE pc_id = ? AND ${IS_LIVE[log]} AND time_ms <= ?
       ORDER BY sequence ${order} LIMIT 1`,
      pcId,
      latestMs,
    )?.timeMs ?? Infinity
  // A flat battery sets the clock to before the first row, and must not cost a search of the whole log at every move.
  if (timeOf('ASC', Number.MAX_SAFE_INTEGER) > nowMs + SMALL_SLIP_MS) return undefined
  const timeMs = timeOf('DESC', nowMs + LEAP_MS)
  return timeMs <= nowMs + SMALL_SLIP_MS ? timeMs : undefined
}
