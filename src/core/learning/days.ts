/** Whole days from one local day, such as `2026-03-31`, to another. Negative if the second is the earlier. */
export function daysBetween(first: string, second: string): number {
  return first === second ? 0 : dayNumber(second) - dayNumber(first)
}

/** Counts years from March, so that a leap day comes last. */
function dayNumber(day: string): number {
  const month = Number(day.slice(5, 7))
  const year = Number(day.slice(0, 4)) - (month < 3 ? 1 : 0)
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400)
  return year * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + Number(day.slice(8, 10))
}

export function addDays(day: string, count: number): string {
  const wanted = dayNumber(day) + count
  let year = Math.floor(wanted / 365.2425) + 1
  while (dayNumber(dayOf(year, 1, 1)) > wanted) year -= 1
  let month = 12
  while (dayNumber(dayOf(year, month, 1)) > wanted) month -= 1
  return dayOf(year, month, wanted - dayNumber(dayOf(year, month, 1)) + 1)
}

/** The first day of its week. */
export function mondayOf(day: string): string {
  const sinceAMonday = daysBetween('2024-01-01', day)
  return addDays(day, -(((sinceAMonday % 7) + 7) % 7))
}

export function dayOf(year: number, month: number, date: number): string {
  return [String(year).padStart(4, '0'), ...[month, date].map((part) => String(part).padStart(2, '0'))].join('-')
}
