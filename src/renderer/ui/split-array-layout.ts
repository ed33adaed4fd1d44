import type { Strategy } from '../../core/facts/strategy'
import { range } from '../../core/lists'

const STEP = 12
const GAP = 7

export interface Block {
  look: 'first' | 'second' | 'taken'
  top: number
  height: number
  /** The middle of each row. */
  rows: number[]
}

/** A small gap after every fifth dot makes a line of them countable at a glance. */
function centres(count: number): number[] {
  return range(0, count - 1).map((index) => (index + 0.5) * STEP + Math.floor(index / 5) * 2.5)
}

function lengthOf(count: number): number {
  return (centres(count).at(-1) ?? STEP / 2) + STEP / 2
}

/** Where the dots of a split array go, in the units of its drawing. */
export function layOut({ size, parts: [first = 0, second = 0] }: Strategy) {
  const block = (look: Block['look'], count: number, top: number): Block => ({
    look,
    top,
    height: lengthOf(count),
    rows: centres(count).map((y) => top + y),
  })
  const upper = block('first', first + Math.min(second, 0), 0)
  const lower = second === 0 ? null : block(second < 0 ? 'taken' : 'second', Math.abs(second), upper.height + GAP)
  return {
    upper,
    lower,
    columns: centres(size),
    width: lengthOf(size),
    height: lower ? lower.top + lower.height : upper.height,
  }
}
