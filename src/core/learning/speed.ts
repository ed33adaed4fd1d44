import { median } from '../lists'
import type { Answer } from './answer'

export type Timing = Pick<Answer, 'firstKeyMs' | 'totalMs'>

/** How long it takes a child just to copy a number. */
export interface TypingTime {
  firstKeyMs: number
  totalMs: number
}

export const DEFAULT_QUICK_MS = 3000

/** For a child who has not done the warm-up. */
const USUAL_TYPING: TypingTime = { firstKeyMs: 1000, totalMs: 1000 }

export type Speed = 'quick' | 'slow'

/** The middle of the warm-up's times, so that one fumble changes nothing. */
export function typingTimeOf(copies: readonly TypingTime[]): TypingTime {
  const middle = (key: keyof TypingTime) => Math.round(median(copies.map((copy) => copy[key])))
  return { firstKeyMs: middle('firstKeyMs'), totalMs: middle('totalMs') }
}

/** Typing is not thinking. The first key says most; an imported answer may have only its total. */
function thinkingMsOf({ firstKeyMs, totalMs }: Timing, typing: TypingTime): number[] {
  if (firstKeyMs !== null) return [firstKeyMs - typing.firstKeyMs]
  return totalMs === null ? [] : [totalMs - typing.totalMs]
}

/** Null where there are no timings, or where the teacher has switched speed off by giving no limit. */
export function speedOf(timings: readonly Timing[], typing: TypingTime | null, quickMs: number | null): Speed | null {
  const thinking = timings.flatMap((timing) => thinkingMsOf(timing, typing ?? USUAL_TYPING))
  if (quickMs === null || thinking.length === 0) return null
  return median(thinking) <= quickMs ? 'quick' : 'slow'
}
