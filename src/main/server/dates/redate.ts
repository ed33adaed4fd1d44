import { randomUUID } from 'node:crypto'
import type { DatesPutRight } from '../../../api/dates'
import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { addDays, daysBetween } from '../../../core/learning/days'
import { localDay } from '../local-day'
import { nextMoment, nextOrder } from '../database/clock'
import type { Store } from '../database/store'
import { redatingsBySpell, reviewDates, type Redating } from '../record/date-review'

type Shift = Pick<Redating, 'spellId' | 'shiftDays'>

/** The teacher says that this PC's date is right, and so that whatever contradicts it is wrong. */
export function confirmToday(store: Store, today: string): void {
  store.transaction(() => {
    const { spellId, day } = nextMoment(store)
    if (day !== today) throw new Problem('clockChanged')
    addRedatings(store, [{ spellId, shiftDays: 0 }], randomUUID())
  })
}

/** A shift is counted from what the clock said, so the same correction on two PCs moves the dates once. */
export function putDatesRight(store: Store, { spellIds, lastDay, realDay }: Input<'dates.putRight'>): string {
  const correctionId = randomUUID()
  store.transaction(() => {
    if (realDay > localDay(store.now())) throw new Problem('dayInFuture')
    const standing = redatingsBySpell(store)
    const before = spellIds.map((spellId) => ({ spellId, shiftDays: standing.get(spellId)?.shiftDays ?? 0 }))
    if (lastDayOf(store, before) !== lastDay) throw new Problem('datesChanged')
    const more = daysBetween(lastDay, realDay)
    addRedatings(
      store,
      before.map(({ spellId, shiftDays }) => ({ spellId, shiftDays: shiftDays + more })),
      correctionId,
    )
  })
  return correctionId
}

/** Leaves the dates as their clocks gave them, so the desk asks about them again. */
export function undoRedating(store: Store, correctionId: string): void {
  store.transaction(() => {
    const own = [...redatingsBySpell(store).values()].filter((one) => one.correctionId === correctionId)
    if (own.length === 0) throw new Problem('datesChanged')
    addRedatings(
      store,
      own.map(({ spellId }) => ({ spellId, shiftDays: null })),
      correctionId,
    )
  })
}

/** Those that still move a date, the latest first. */
export function datesPutRight(store: Store): DatesPutRight[] {
  const moved = [...redatingsBySpell(store).values()].filter(({ shiftDays }) => shiftDays !== 0)
  moved.sort((one, other) => other.orderMs - one.orderMs)
  return [...Map.groupBy(moved, ({ correctionId }) => correctionId)].map(([id, own]) => {
    const unmoved = own.map(({ spellId }) => ({ spellId, shiftDays: 0 }))
    return { id, fromDay: lastDayOf(store, unmoved), toDay: lastDayOf(store, own) }
  })
}

function lastDayOf(store: Store, shifts: readonly Shift[]): string {
  const days = shifts.map(({ spellId, shiftDays }) => {
    const spell = store.get<{ day: string }>('SELECT day FROM spells WHERE id = ?', spellId)
    if (!spell) throw new Problem('datesChanged')
    return addDays(spell.day, shiftDays ?? 0)
  })
  return days.reduce((last, day) => (day > last ? day : last))
}

function addRedatings(store: Store, shifts: readonly Shift[], correctionId: string): void {
  const orderMs = nextOrder(store)
  for (const { spellId, shiftDays } of shifts) {
    store.run('INSERT INTO redatings VALUES (?, ?, ?, ?, ?)', randomUUID(), spellId, shiftDays, correctionId, orderMs)
  }
  reviewDates(store)
}
