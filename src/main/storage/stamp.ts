import { localDay } from '../local-day'
import type { Store } from './store'

export interface Stamp {
  pcId: string
  sequence: number
  timeMs: number
  day: string
}

/** The place of the next live row in a log. A clock that was set back never puts it before this PC's last one. */
export function nextStamp(store: Store, log: 'answers' | 'dice_claims'): Stamp {
  const pcId = store.pcId()
  const previous = store.get<{ sequence: number; time_ms: number }>(
    `SELECT sequence, time_ms FROM ${log} WHERE pc_id = ? ORDER BY sequence DESC LIMIT 1`,
    pcId,
  )
  const timeMs = Math.max(store.now(), previous?.time_ms ?? 0)
  return { pcId, sequence: (previous?.sequence ?? 0) + 1, timeMs, day: localDay(timeMs) }
}
