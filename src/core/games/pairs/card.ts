import { keyOf, parseFact, productOf, spell, type Fact } from '../../facts/fact'

/** A multiplication card, `7x6`, or a result card, `42`. */
export type Card = string

export type Pair = [Card, Card]

export const CARD_PATTERN = /^\d{1,3}(x\d{1,3})?$/

export function cardsOf(fact: Fact): Pair {
  return [spell(fact), String(productOf(fact))]
}

/** Null for a result card. */
export function factOn(card: Card): Fact | null {
  return parseFact(card)
}

export function isMultiplication(card: Card): boolean {
  return card.includes('x')
}

export function valueOf(card: Card): number {
  const fact = factOn(card)
  return fact ? productOf(fact) : Number(card)
}

/** A card is asked for by name: `6x7` and `7x6` are one name, `3x8` and `4x6` are two. */
export function nameOf(card: Card): string {
  const fact = factOn(card)
  return fact ? keyOf(fact) : String(Number(card))
}

export function isPair(one: Card, other: Card): boolean {
  return isMultiplication(one) !== isMultiplication(other) && valueOf(one) === valueOf(other)
}

/** What two cards side by side claim, as in "7×6 is 48". Two cards of one sort claim nothing. */
export function claimOf([one, other]: Pair): { fact: Fact; result: number } | null {
  const [multiplication, result] = isMultiplication(one) ? [one, other] : [other, one]
  const fact = factOn(multiplication)
  return fact && !isMultiplication(result) ? { fact, result: valueOf(result) } : null
}

/** The card of that name among these, in the same spelling if there is a choice. */
export function findNamed(cards: readonly Card[], wanted: Card): Card | undefined {
  return cards.includes(wanted) ? wanted : cards.find((card) => nameOf(card) === nameOf(wanted))
}

/** Multiplications first, in the order of their factors: the order of their values would give answers away. */
export function compareInHand(one: Card, other: Card): number {
  const [first, second] = [factOn(one), factOn(other)]
  if (first && second) return first.a - second.a || first.b - second.b
  if (first || second) return first ? -1 : 1
  return valueOf(one) - valueOf(other)
}
