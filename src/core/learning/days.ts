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
