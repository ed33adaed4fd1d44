import { isInTables, spell, type Fact } from './fact'

/** The easiest first: a fact takes the first method whose number of lots is one of its factors. */
const METHODS = [
  { lots: 0, name: 'none', parts: [] },
  { lots: 1, name: 'one-lot', parts: [1] },
  { lots: 10, name: 'tens', parts: [10] },
  { lots: 2, name: 'double', parts: [1, 1] },
  { lots: 11, name: 'ten-and-one', parts: [10, 1] },
  { lots: 12, name: 'ten-and-two', parts: [10, 2] },
  { lots: 9, name: 'ten-less-one', parts: [10, -1] },
  { lots: 4, name: 'double-twice', parts: [2, 2] },
  { lots: 3, name: 'double-and-one', parts: [2, 1] },
  { lots: 5, name: 'half-of-ten', parts: [10, -5] },
  { lots: 6, name: 'five-and-one', parts: [5, 1] },
  { lots: 7, name: 'five-and-two', parts: [5, 2] },
  { lots: 8, name: 'double-four', parts: [4, 4] },
] as const

export type StrategyName = (typeof METHODS)[number]['name']

/** How to work a fact out from easier ones, as an array of `lots` rows of `size` dots. */
export interface Strategy {
  name: StrategyName
  lots: number
  size: number
  /** The rows in each part of the array. A negative part is taken off the end of the part before it. */
  parts: readonly number[]
  /** Whether the lots are the second factor, so that the fact is turned round first. */
  isTurned: boolean
}

export function strategyFor(fact: Fact): Strategy {
  const method = METHODS.find(({ lots }) => lots === fact.a || lots === fact.b)
  if (!method || !isInTables(fact)) throw new RangeError(`${spell(fact)} is not in the tables`)
  const isTurned = method.lots !== fact.a
  return { ...method, size: isTurned ? fact.a : fact.b, isTurned }
}
