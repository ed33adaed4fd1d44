import type { DateOrder } from '../../../../api/lists'
import { fold } from '../../../../core/roster/list/words'
import { DAY_MS } from '../../local-day'
import { monthNamed } from './month-names'

/** Spreadsheets count days from the end of 1899. */
const SERIAL_OF_1970 = 25_569

/** Whether the text is a day of the calendar, as `2026-03-31`. `Date` alone would take 30 February. */
function isDay(text: string): boolean {
  const timeMs = /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN
  return !Number.isNaN(timeMs) && new Date(timeMs).getUTCDate() === Number(text.slice(8))
}

function dayOf(year: string, month: string | number, day: string): string | undefined {
  const text = `${year.length === 2 ? `20${year}` : year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`
  return isDay(text) ? text : undefined
}

/** A spreadsheet's number for a time, as text with no zone. Other text stays as it is. */
export function fromSerial(text: string): string {
  if (!/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) return text
  const written = new Date(Math.round((Number(text.replace(',', '.')) - SERIAL_OF_1970) * DAY_MS)).toISOString()
  return written.slice(0, /[.,]/.test(text) ? -1 : 10)
}

/** The day that a date means in each order. Both are the same where its form leaves no doubt. */
export function readingsOf(date: string): Record<DateOrder, string | undefined> {
  const both = (day: string | undefined) => ({ 'day-first': day, 'month-first': day })
  const [, year, month = '', day = ''] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date) ?? []
  if (year) return both(dayOf(year, month, day))

  const [, first, mark, second = '', last = ''] = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/.exec(date) ?? []
  // No country writes the month first with full stops.
  if (first && mark === '.') return both(dayOf(last, second, first))
  if (first) return { 'day-first': dayOf(last, second, first), 'month-first': dayOf(last, first, second) }

  const words = fold(date).replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* | de(?= )|(?<=\d)(?:st|nd|rd|th|er)/g, '')
  const named =
    /^(?<day>\d\d?) ?(?<month>[a-z]{3,10}) ?(?<year>\d{4}|\d\d)$/.exec(words) ??
    /^(?<month>[a-z]{3,10}) (?<day>\d\d?) (?<year>\d{4}|\d\d)$/.exec(words)
  const parts = named?.groups ?? {}
  return both(dayOf(parts.year ?? '', monthNamed(parts.month ?? '') ?? 0, parts.day ?? ''))
}
