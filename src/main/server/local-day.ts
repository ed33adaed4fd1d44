import { dayOf } from '../../core/learning/days'

export const DAY_MS = 86_400_000

/** The day on this PC's calendar, as `2026-03-31`. */
export function localDay(timeMs: number): string {
  const date = new Date(timeMs)
  return dayOf(date.getFullYear(), date.getMonth() + 1, date.getDate())
}
