import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { isMultiplication, nameOf, valueOf } from '../../src/core/games/pairs/card'
import { buildDeck, deckLengths, needOf } from '../../src/core/games/pairs/deck'
import { seededRandom } from '../../src/core/random'
import { anyFacts, SEEDED } from '../support/games'

const ALL = factsIn(PRESETS.upTo10)
const multiplications = (...args) => buildDeck(...args).filter(isMultiplication)

test.each([
  [45, 2, 'short 12, medium 20, full 42'],
  [45, 4, 'short 12, medium 20, full 42'],
  [45, 5, 'medium 20, full 42'],
  [30, 6, 'medium 20, full 30'],
  [9, 2, 'full 9, short 12, medium 20'],
  [6, 3, 'full 8, short 12, medium 20'],
  [6, 6, 'full 16, medium 20'],
  [12, 2, 'full 12, medium 20'],
  [5, 2, ''],
])('%i facts and %i players: %s', (factCount, playerCount, offered) => {
  expect(
    deckLengths(factCount, playerCount)
      .map(({ name, pairs }) => `${name} ${pairs}`)
      .join(', '),
  ).toBe(offered)
})

test('every deck is whole pairs from the set, repeats evenly, and leaves a pile', async () => {
  await fc.assert(
    fc.property(anyFacts, fc.integer({ min: 2, max: 6 }), fc.integer(), (facts, playerCount, seed) => {
      for (const length of deckLengths(facts.length, playerCount)) {
        const deck = buildDeck(facts, length, () => 1, seededRandom(seed))
        const names = deck.filter(isMultiplication).map(nameOf)
        const copies = facts.map((fact) => names.filter((name) => name === fact).length)
        expect(facts).toEqual(expect.arrayContaining(names))
        expect(names.map(valueOf).sort()).toEqual(
          deck
            .filter((card) => !isMultiplication(card))
            .map(valueOf)
            .sort(),
        )
        expect(names).toHaveLength(length.pairs)
        expect(Math.max(...copies) - Math.min(...copies)).toBeLessThanOrEqual(1)
        expect(deck.length).toBeGreaterThan(playerCount * 5)
      }
    }),
    SEEDED,
  )
})

test('a small set repeats its facts turned round', () => {
  const facts = ['2x3', '2x4', '2x5', '2x6', '2x7', '2x8']
  expect(new Set(multiplications(facts, { name: 'short', pairs: 12 }, () => 1, seededRandom(1))).size).toBe(12)
})

test('a full game leaves out what the players know best', () => {
  const known = ['2x2', '5x5', '10x10']
  const dealt = multiplications(
    ALL,
    { name: 'full', pairs: 42 },
    (fact) => (known.includes(fact) ? 0.1 : 0.5),
    seededRandom(1),
  )
  expect(ALL.filter((fact) => !dealt.map(nameOf).includes(fact))).toEqual(known)
})

test('a short deck leans toward what is missed, then toward what was not asked', () => {
  const need = (fact) => ({ '7x8': 0.8, '6x7': 0.5 })[fact] ?? 0.2
  const decks = Array.from({ length: 300 }, (_, seed) =>
    multiplications(ALL, { name: 'short', pairs: 12 }, need, seededRandom(seed)).map(nameOf),
  )
  const [missed, unasked, known] = ['7x8', '6x7', '2x2'].map(
    (fact) => decks.filter((deck) => deck.includes(fact)).length / 300,
  )
  expect(missed).toBeGreaterThan(0.9)
  expect(unasked).toBeGreaterThan(0.6)
  expect(unasked).toBeLessThan(missed)
  expect(known).toBeGreaterThan(0.1)
  expect(known).toBeLessThan(0.35)
})

test('a fact is needed as much as it is likely to be missed, and one never asked is needed even if easy', () => {
  const needs = [
    [0.25, 'needs-work'],
    [0.95, 'not-asked'],
    [0.875, 'secure'],
    [1, 'secure'],
  ].map(([chance, state]) => needOf([{ chance, state }]))
  expect(needs).toEqual([0.75, 0.3, 0.125, 0.01])
})
