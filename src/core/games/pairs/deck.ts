import { eitherWayRound, turnedRound, type FactKey } from '../../facts/fact'
import type { FactKnowledge } from '../../learning/practice/knowledge'
import { itemAt, range, sumOf } from '../../lists'
import { shuffled, weightedOrder, type Random } from '../../random'
import { cardsOf, type Card } from './card'

export const HAND_SIZE = 5
export const MIN_FACTS = 6

const MOST_PAIRS = 42
const UNASKED_NEED = 0.3
const LEAST_NEED = 0.01

export const DECK_LENGTHS = ['short', 'medium', 'full'] as const

export interface DeckLength {
  name: (typeof DECK_LENGTHS)[number]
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
 * The wanted facts that are in the players' set, with enough others of it to make a deck. The best known are taken, so
 * that the wanted ones are the work.
 */
export function toppedUp(
  wanted: readonly FactKey[],
  set: readonly FactKey[],
  need: (fact: FactKey) => number,
): FactKey[] {
  const inSet = new Set(wanted.filter((fact) => set.includes(fact)))
  const all = new Set([...inSet, ...set.toSorted((one, other) => need(one) - need(other))])
  return [...all].slice(0, Math.max(MIN_FACTS, inSet.size))
}

/**
 * A shuffled deck. A short one leans toward the facts in most need, and a full one leaves out those in least.
 * `need` is above 0 for every fact.
 */
export function buildDeck(
  facts: readonly FactKey[],
  length: DeckLength,
  need: (fact: FactKey) => number,
  random: Random,
): Card[] {
  const neediestFirst =
    length.name === 'full'
      ? shuffled(facts, random).sort((one, other) => need(other) - need(one))
      : weightedOrder(facts, (fact) => need(fact) ** 2, random)
  const firstWayRound = neediestFirst.map((key) => eitherWayRound(key, random))

  const cards = range(0, length.pairs - 1).flatMap((index) => {
    const fact = itemAt(firstWayRound, index % facts.length)
    const isTurned = Math.floor(index / facts.length) % 2 === 1
    return cardsOf(isTurned ? turnedRound(fact) : fact)
  })
  return shuffled(cards, random)
}

/**
 * How much the players need a fact, above 0 and up to 1: the chance that one of them misses it.
 * A fact that a child was never asked, or ran out of time on, is worth dealing even if it is probably known.
 */
export function needOf(knowledge: readonly Pick<FactKnowledge, 'chance' | 'state' | 'pace'>[]): number {
  if (knowledge.length === 0) return UNASKED_NEED
  const needs = knowledge.map(({ chance, state, pace }) =>
    Math.max(1 - chance, state === 'not-asked' || pace === 'timed-out' ? UNASKED_NEED : LEAST_NEED),
  )
  return sumOf(needs, (need) => need) / needs.length
}
