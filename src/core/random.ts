import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { skipN } from 'pure-rand/utils/skipN'
import { itemAt } from './lists'

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number

/** The same seed and stream give the same numbers, so a saved seed and a move number are a game's whole random state. */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed ^ Math.imul(stream, 0x9e3779b1))
  // The first few numbers of neighbouring seeds are alike.
  skipN(generator, 16)
  return () => uniformFloat64(generator)
}

export function pick<T>(items: readonly T[], random: Random): T {
  return itemAt(items, Math.floor(random() * items.length))
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return weightedOrder(items, () => 1, random)
}

/** A random order in which each next item is drawn with a chance in proportion to its weight. */
export function weightedOrder<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T[] {
  return items
    .map((item) => ({ item, key: -Math.log(1 - random()) / weightOf(item) }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item)
}
