import type { DateOrder } from '../../../../api/lists'
import { daysBetween } from '../../../../core/learning/days'
import { localDay } from '../../local-day'
import { fromSerial, readingsOf } from './parse-date'

const CLOCK =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.? ?m\.?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i

export interface Time {
  timeMs: number
  day: string
  /** The times that could have been written so, since a spreadsheet drops seconds and rounds their fractions. */
  span: [earliestMs: number, latestMs: number]
}

/** The date in a time, read in each order. */
export function daysIn(text: string): ReturnType<typeof readingsOf> {
  return readingsOf(fromSerial(text).replace(CLOCK, ''))
}

/**
 * Reads a time in ISO 8601 or as a spreadsheet writes it, with the day on which the child lived it.
 * A time with an offset keeps the day as written; for UTC or no zone, this PC's calendar decides.
 */
export function parseTime(text: string, order: DateOrder = 'day-first'): Time | null {
  const date = daysIn(text)[order]
  const [, hour = '12', minute = '00', second, fraction, half, zone = ''] = CLOCK.exec(fromSerial(text)) ?? []
  if (!date || (half && Number(hour) > 12)) return null

  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour
  const hasOffset = /^[+-]/.test(zone)
  const suffix = hasOffset ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : zone && 'Z'
  const clock = `${String(hours).padStart(2, '0')}:${minute}:${second ?? '00'}.${(fraction ?? '').padEnd(3, '0').slice(0, 3)}`
  const timeMs = Date.parse(`${date}T${clock}${suffix}`)
  if (Number.isNaN(timeMs)) return null

  const [before, after] = fraction ? [0, 0] : [500, second ? 999 : 59_999]
  return { timeMs, day: hasOffset ? date : localDay(timeMs), span: [timeMs - before, timeMs + after] }
}

/** No two time zones are further apart. */
const MOST_DAYS_APART = 2

/** Reads the `day` column. It must be near the time, which also settles its order. */
export function parseDay(text: string, { day }: Time): string | undefined {
  return Object.values(daysIn(text)).find((one) => one && Math.abs(daysBetween(one, day)) <= MOST_DAYS_APART)
}
