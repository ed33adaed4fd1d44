import type { Random } from '../random'

/** A multiplication in the order in which it was asked, or the division that undoes it. */
export interface Fact {
  a: number
  b: number
  /** The product is divided by `a`, which is never 0, and the answer is `b`. */
  isDivision?: true
}

/** Names a fact whichever way round it is asked, with the smaller factor first. `6d7` is 42÷6 and 42÷7. */
export type FactKey = `${number}${'x' | 'd'}${number}`

export const OPERATIONS = ['multiply', 'divide'] as const
export type Operation = (typeof OPERATIONS)[number]

export const LARGEST_TABLE = 12

/** A child may name any factors at all, and this is the most that the answer box holds. */
export const LARGEST_TYPED_NUMBER = 999

export function productOf({ a, b }: Fact): number {
  return a * b
}

/** The number that answers the fact. */
export function resultOf(fact: Fact): number {
  return fact.isDivision ? fact.b : productOf(fact)
}

/** Nothing is divided by 0, so 0×7 gives 0÷7. 0×0 has no division. */
export function divisionOf({ a, b }: Fact): Fact {
  return a === 0 ? { a: b, b: a, isDivision: true } : { a, b, isDivision: true }
}

export function multiplicationOf({ a, b }: Fact): Fact {
  return { a, b }
}

export function turnedRound({ a, b, isDivision }: Fact): Fact {
  return isDivision ? divisionOf({ a: b, b: a }) : { a: b, b: a }
}

export function spell({ a, b, isDivision }: Fact): FactKey {
  return isDivision ? `${a}d${b}` : `${a}x${b}`
}

export function keyOf(fact: Fact): FactKey {
  return spell(fact.a <= fact.b ? fact : { ...fact, a: fact.b, b: fact.a })
}

export function operationOf(key: FactKey): Operation {
  return key.includes('d') ? 'divide' : 'multiply'
}

/** The multiplication or the division of the same family. */
export function keyFor(operation: Operation, key: FactKey): FactKey {
  return key.replace(/[xd]/, operation === 'divide' ? 'd' : 'x') as FactKey
}

/** A multiplication and its division are one family, which the multiplication names. */
export function familyOf(key: FactKey): FactKey {
  return keyFor('multiply', key)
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
    fact = parseFact(familyOf(key))
    if (!fact) throw new RangeError(`"${key}" is not a fact`)
    if (operationOf(key) === 'divide') fact = divisionOf(fact)
    parsed.set(key, fact)
  }
  return { ...fact }
}

export function eitherWayRound(key: FactKey, random: Random): Fact {
  return random() < 0.5 ? factOf(key) : turnedRound(factOf(key))
}

export function isInTables({ a, b }: Fact): boolean {
  return Math.max(a, b) <= LARGEST_TABLE
}

export function compareFacts(one: FactKey, other: FactKey): number {
  const [first, second] = [factOf(one), factOf(other)]
  return (
    Math.min(first.a, first.b) - Math.min(second.a, second.b) ||
    Math.max(first.a, first.b) - Math.max(second.a, second.b) ||
    Number(first.isDivision ?? false) - Number(second.isDivision ?? false)
  )
}
