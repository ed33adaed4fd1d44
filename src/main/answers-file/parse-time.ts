import { localDay } from '../local-day'

const ISO_8601 =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i

/**
 * Reads an ISO 8601 time, with the day on which the child lived it.
 * A time with an offset keeps the day as written; for UTC or no zone, this PC's calendar decides.
 */
export function parseTime(text: string): { timeMs: number; day: string } | null {
  const [, year, month, day, hour = '12', minute = '00', second = '00', fraction = '', zone = ''] =
    ISO_8601.exec(text) ?? []
  const date = `${year}-${month}-${day}`
  if (!isDay(date)) return null

  const hasOffset = /^[+-]/.test(zone)
  const suffix = hasOffset ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : zone && 'Z'
  const clock = `${hour.padStart(2, '0')}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}`
  const timeMs = Date.parse(`${date}T${clock}${suffix}`)
  return Number.isNaN(timeMs) ? null : { timeMs, day: hasOffset ? date : localDay(timeMs) }
}

/** Whether the text is a day of the calendar, as `2026-03-31`. `Date` alone would take 30 February. */
export function isDay(text: string): boolean {
  const timeMs = /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN
  return !Number.isNaN(timeMs) && new Date(timeMs).toISOString().startsWith(text)
}
