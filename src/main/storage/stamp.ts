import { localDay } from '../local-day'
import type { Store } from './store'

export interface Stamp {
  pcId: string
  sequence: number
  timeMs: number
  day: string
}

/** A sheet's answers bear the time at which it was done, not that of its marking. */
export const IS_LIVE = { answers: `activity != 'paper'`, dice_claims: 'true' }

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
  const timeMs = Math.max(store.now(), previous?.timeMs ?? 0)
  return { pcId, sequence: (previous?.sequence ?? 0) + 1, timeMs, day: localDay(timeMs) }
}
