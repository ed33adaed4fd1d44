import { addDays, daysBetween } from './learning/days'
import { range } from './lists'

const MOST_STEPS = 6

/** Round marks from 0 to a little above the highest value, so that its label has room. */
export function valueMarks(highest: number): number[] {
  const top = Math.max(1, highest * 1.1)
  const power = 10 ** Math.max(0, Math.floor(Math.log10(top / MOST_STEPS)))
  const step = power * ([1, 2, 5].find((times) => times * power * MOST_STEPS >= top) ?? 10)
  return range(0, Math.ceil(top / step)).map((index) => index * step)
}

/** Days or whole weeks apart, from the first day to the last at most. */
export function dayMarks(first: string, last: string): string[] {
  const span = daysBetween(first, last)
  const step = span <= 2 * MOST_STEPS ? Math.max(1, Math.ceil(span / MOST_STEPS)) : 7 * Math.ceil(span / 7 / MOST_STEPS)
  return range(0, Math.floor(span / step)).map((index) => addDays(first, index * step))
}
