import { factOf, turnedRound, type FactKey } from '../facts/fact'
import { itemAt, range } from '../lists'
import { shuffled, weightedOrder, type Random } from '../random'
import { cardsOf, type Card } from './card'

export const HAND_SIZE = 5
export const MIN_FACTS = 6

const MOST_PAIRS = 42

export interface DeckLength {
  name: 'short' | 'medium' | 'full'
  pairs: number
}

/** The lengths that leave a pile after the deal, shortest first. There are none for too small a set. */
export function deckLengths(factCount: number, playerCount: number): DeckLength[] {
  if (factCount < MIN_FACTS) return []
  const fewestPairs = Math.floor((playerCount * HAND_SIZE) / 2) + 1
  const full: DeckLength = { name: 'full', pairs: Math.max(Math.min(factCount, MOST_PAIRS), fewestPairs) }
  const shortDecks: DeckLength[] = [
    { name: 'short', pairs: 12 },
    { name: 'medium', pairs: 20 },
  ]
  return [...shortDecks.filter(({ pairs }) => pairs >= fewestPairs && pairs !== full.pairs), full].sort(
    (one, other) => one.pairs - other.pairs,
  )
}

/**
 * A shuffled deck. A short one leans toward the facts in most need, and a full one leaves out those in least.
 * `needOf` is above 0 for every fact.
 */
export function buildDeck(
  facts: readonly FactKey[],
  length: DeckLength,
  needOf: (fact: FactKey) => number,
  random: Random,
): Card[] {
  const neediestFirst =
    length.name === 'full'
      ? shuffled(facts, random).sort((one, other) => needOf(other) - needOf(one))
      : weightedOrder(facts, (fact) => needOf(fact) ** 2, random)
  const firstWayRound = neediestFirst.map((key) => (random() < 0.5 ? factOf(key) : turnedRound(factOf(key))))

  const cards = range(0, length.pairs - 1).flatMap((index) => {
    const fact = itemAt(firstWayRound, index % facts.length)
    const isTurned = Math.floor(index / facts.length) % 2 === 1
    return cardsOf(isTurned ? turnedRound(fact) : fact)
  })
  return shuffled(cards, random)
}
