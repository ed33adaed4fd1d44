import type { Timing, TypingTime } from '../learning/speed'
import { itemAt } from '../lists'
import type { Progress } from './step'

/** Measures how long a child takes just to copy a number, so that typing is never taken for thinking. */
export interface WarmUp {
  shownCount: number
  copies: TypingTime[]
}

const NUMBERS = [24, 63, 18, 45, 72, 30, 56, 81, 27, 49]
const COPIES_NEEDED = 5

export const NEW_WARM_UP: WarmUp = { shownCount: 0, copies: [] }

export function numberToCopy({ shownCount }: WarmUp): number {
  return itemAt(NUMBERS, shownCount % NUMBERS.length)
}

/** The first number includes reading what to do, and is left out. After a slip or a pause there is no timing. */
export function afterCopy({ shownCount, copies }: WarmUp, { firstKeyMs, totalMs }: Timing): WarmUp {
  const isFair = shownCount > 0 && firstKeyMs !== null && totalMs !== null
  return { shownCount: shownCount + 1, copies: isFair ? [...copies, { firstKeyMs, totalMs }] : copies }
}

export function progressOfWarmUp({ copies }: WarmUp): Progress {
  return { done: copies.length, all: COPIES_NEEDED }
}
