import type { Random } from '../random'

/** A multiplication in the order in which it was asked. */
export interface Fact {
  a: number
  b: number
}

/** Names a fact whichever way round it is asked, with the smaller factor first: `6x7`. */
export type FactKey = `${number}x${number}`

export const LARGEST_TABLE = 12

/** A child may name any factors at all, and this is the most that the answer box holds. */
export const LARGEST_TYPED_NUMBER = 999

export function productOf({ a, b }: Fact): number {
  return a * b
}

export function turnedRound({ a, b }: Fact): Fact {
  return { a: b, b: a }
}

export function spell({ a, b }: Fact): `${number}x${number}` {
  return `${a}x${b}`
}

export function keyOf(fact: Fact): FactKey {
  return spell(fact.a <= fact.b ? fact : turnedRound(fact))
}

export function parseFact(text: string): Fact | null {
  const match = /^(\d{1,3})x(\d{1,3})$/.exec(text)
  return match && { a: Number(match[1]), b: Number(match[2]) }
}

/** A class's figures sort by fact some hundred thousand times, so each key is read once. */
const parsed = new Map<FactKey, Fact>()

export function factOf(key: FactKey): Fact {
  let fact = parsed.get(key) ?? null
  if (!fact) {
    fact = parseFact(key)
    if (!fact) throw new RangeError(`"${key}" is not a fact`)
    parsed.set(key, fact)
  }
  return { a: fact.a, b: fact.b }
}

export function eitherWayRound(key: FactKey, random: Random): Fact {
  return random() < 0.5 ? factOf(key) : turnedRound(factOf(key))
}

export function isInTables({ a, b }: Fact): boolean {
  return Math.max(a, b) <= LARGEST_TABLE
}

export function compareFacts(one: FactKey, other: FactKey): number {
  const [first, second] = [factOf(one), factOf(other)]
  return first.a - second.a || first.b - second.b
}
