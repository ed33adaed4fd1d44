import { placeOf, reviewSpells, type Review } from '../../../core/clock/review'
import type { Spell } from '../../../core/clock/spells'
import { addDays } from '../../../core/learning/days'
import { DAY_MS, localDay } from '../local-day'
import { latestSpell } from '../database/clock'
import { nextStamp, type IS_LIVE, type Stamp } from '../log/stamp'
import { recount } from './strikes'
import type { Store } from '../database/store'

/** This moment, among the spells. */
const NOW = 'now'

export interface Redating {
  spellId: string
  shiftDays: number | null
  correctionId: string
  orderMs: number
}

interface SpellRow {
  id: string
  previous_id: string | null
  previous_end_ms: number
  day: string
  start_ms: number
}

/** The teacher's standing word on each spell that she has spoken of. */
export function redatingsBySpell(store: Store): Map<string, Redating> {
  const redatings = store.all<Redating>(
    `SELECT spell_id AS spellId, shift_days AS shiftDays, correction_id AS correctionId, order_ms AS orderMs
     FROM redatings ORDER BY order_ms, correction_id`,
  )
  const latest = new Map(redatings.map((one) => [one.spellId, one]))
  return new Map([...latest].filter(([, { shiftDays }]) => shiftDays !== null))
}

function readReview(store: Store, redatings: Map<string, Redating>): Review {
  const shiftOf = (id: string) => redatings.get(id)?.shiftDays ?? 0
  const endOf = (id: string, endMs: number) => ({ id, endMs: endMs + shiftOf(id) * DAY_MS })
  const spells = store
    .all<SpellRow>('SELECT * FROM spells ORDER BY id')
    .map(({ id, previous_id, previous_end_ms, day, start_ms }): Spell => ({
      id,
      previous: previous_id === null ? null : endOf(previous_id, previous_end_ms),
      startMs: start_ms + shiftOf(id) * DAY_MS,
      day: shiftOf(id) === 0 ? day : addDays(day, shiftOf(id)),
      vouchedMs: redatings.get(id)?.orderMs ?? 0,
    }))
  const [last, startMs] = [latestSpell(store), store.now()]
  const day = localDay(startMs)
  const sameDay = spells.find((spell) => spell.id === last?.spellId && spell.day === day)
  const previous = last ? endOf(last.spellId, last.timeMs) : null
  return reviewSpells(spells, { id: NOW, previous, startMs, day, vouchedMs: sameDay?.vouchedMs ?? 0 })
}

/** Brings the dates and the order that the figures read into line with the spells, the redatings and today's date. */
export function reviewDates(store: Store): Review {
  const redatings = redatingsBySpell(store)
  const review = readReview(store, redatings)
  const wanted = review.links.flatMap(({ id, day }) => {
    const [doubt, shiftMs] = [review.doubts.get(id), (redatings.get(id)?.shiftDays ?? 0) * DAY_MS]
    const { earliestMs = null, latestMs = null } = doubt ? placeOf(doubt) : {}
    return id !== NOW && (doubt || shiftMs !== 0) ? [JSON.stringify([id, shiftMs, day, earliestMs, latestMs])] : []
  })
  const stored = store.all<object>('SELECT * FROM local_spell_dates').map((row) => JSON.stringify(Object.values(row)))
  const changed = new Set(wanted).symmetricDifference(new Set(stored))
  if (changed.size > 0) store.transaction(() => saveDates(store, wanted, [...changed]))
  return review
}

/** The next row of a log. The dates are reviewed first if the clock has leapt, so that the figures place it rightly. */
export function nextReviewedStamp(store: Store, log: keyof typeof IS_LIVE): Stamp {
  const stamp = nextStamp(store, log)
  if (store.run('UPDATE local_clock SET is_reviewed = 1 WHERE NOT is_reviewed') > 0) reviewDates(store)
  return stamp
}

/** Both lists hold rows of `local_spell_dates`, as JSON. */
function saveDates(store: Store, rows: string[], changed: string[]): void {
  store.run('DELETE FROM local_spell_dates')
  store.run(
    `INSERT INTO local_spell_dates
     SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?)`,
    `[${rows.join()}]`,
  )
  const children = store.all<{ id: string }>(
    'SELECT DISTINCT student_id AS id FROM all_answers WHERE spell_id IN (SELECT value ->> 0 FROM json_each(?))',
    `[${changed.join()}]`,
  )
  for (const { id } of children) recount(store, id)
}
