import { randomUUID } from 'node:crypto'
import { DAY_MS, localDay } from '../local-day'
import { addDays } from '../../../core/learning/days'
import { nextMoment, type Moment } from '../database/clock'
import type { Store } from '../database/store'

export interface Stamp extends Moment {
  pcId: string
  sequence: number
}

/** A time in the past, as the teacher sees it, with the spell whose clock told it. */
export interface PastTime {
  timeMs: number
  spellId: string
}

/** A sheet's answers bear the time at which it was done, not that of its marking. */
export const IS_LIVE = { answers: `activity != 'paper'`, dice_claims: 'true' }

/** The next row of a log. Its time and day are what the PC's clock says, right or wrong. */
export function nextStamp(store: Store, log: keyof typeof IS_LIVE): Stamp {
  const [moment, pcId] = [nextMoment(store), store.pcId()]
  const last = store.get<{ sequence: number | null }>(
    `SELECT max(sequence) AS sequence FROM ${log} WHERE pc_id = ?`,
    pcId,
  )
  return { ...moment, pcId, sequence: (last?.sequence ?? 0) + 1 }
}

/** What the spell's clock said at that time. That is what is stored, so that redating the spell moves the row too. */
export function asClockSaid(store: Store, { timeMs, spellId }: PastTime): Omit<Moment, 'orderMs'> {
  const redated = store.get<{ shiftMs: number; day: string }>(
    'SELECT shift_ms AS shiftMs, day FROM local_spell_dates WHERE spell_id = ? AND shift_ms != 0',
    spellId,
  )
  return redated
    ? { spellId, timeMs: timeMs - redated.shiftMs, day: addDays(redated.day, -redated.shiftMs / DAY_MS) }
    : { spellId, timeMs, day: localDay(timeMs) }
}

/** A spell of this PC on the day that the teacher names. A day on which it was not used gets one. */
export function spellOn(store: Store, day: string): string {
  const [today, pcId] = [nextMoment(store), store.pcId()]
  if (today.day === day) return today.spellId
  const known = store.get<{ id: string }>(
    `SELECT id FROM spells LEFT JOIN local_spell_dates AS dates ON spell_id = id
     WHERE pc_id = ? AND coalesce(dates.day, spells.day) = ? ORDER BY earliest_ms IS NOT NULL, start_ms DESC`,
    pcId,
    day,
  )
  if (known) return known.id
  const id = randomUUID()
  store.run('INSERT INTO spells VALUES (?, NULL, NULL, ?, ?, ?)', id, pcId, day, new Date(`${day}T00:00`).getTime())
  return id
}
