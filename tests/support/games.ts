import * as fc from 'fast-check'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { isMultiplication } from '../../src/core/games/pairs/card'
import { computerMove } from '../../src/core/games/pairs/computer'
import { deckLengths } from '../../src/core/games/pairs/deck'
import { actorOf, JUDGEMENTS, newGame } from '../../src/core/games/pairs/game'
import { isHintOffered, partnerInPlay } from '../../src/core/games/pairs/hints'
import { pick } from '../../src/core/random'

export const SEEDED = { seed: 20260331, numRuns: 120 }

export const studentId = (seat) => `00000000-0000-4000-8000-00000000000${seat}`
export const student = (seat) => ({ kind: 'student', studentId: studentId(seat) })
export const cards = (text) => text.split(' ').filter(Boolean)

/** A game past its opening, with hands such as `7x6 20`. */
export function gameAt(hands, pile = '', { players = hands.map((_, seat) => student(seat)), ...options } = {}) {
  const dealt = newGame({
    players,
    starter: 0,
    options: { checker: false, keepEveryoneIn: false, ...options },
    facts: factsIn(PRESETS.upTo10),
    length: { name: 'full', pairs: 42 },
    needOf: () => 1,
    seed: 1,
  })
  return { ...dealt, openingsLeft: 0, table: { ...dealt.table, hands: hands.map(cards), pile: cards(pile) } }
}

export const ask = (seat, card, request) => ({ type: 'ask', seat, with: card, for: request })
export const lay = (one, other) => ({ type: 'lay', cards: [one, other] })

export const anyComputer = fc.record({
  kind: fc.constant('computer'),
  level: fc.constantFrom('gentle', 'steady', 'sharp'),
})
export const anyPlayer = fc.oneof(anyComputer, fc.constant({ kind: 'guest' }), fc.constant({ kind: 'student' }))

export const anyFacts = fc
  .record({
    tables: fc.uniqueArray(fc.integer({ min: 0, max: 12 }), { minLength: 1 }),
    upTo: fc.constantFrom(5, 10, 12),
    withZeroAndOne: fc.boolean(),
  })
  .map((choice) => factsIn({ ...choice, switchedOn: [], switchedOff: [] }))
  .filter((facts) => facts.length >= 6)

export function anyGame(player) {
  return fc
    .record({
      players: fc.array(player, { minLength: 2, maxLength: 6 }),
      facts: anyFacts,
      options: fc.record({ checker: fc.boolean(), keepEveryoneIn: fc.boolean() }),
      seed: fc.integer(),
      choice: fc.nat(),
    })
    .map(({ players, facts, options, seed, choice }) => {
      const lengths = deckLengths(facts.length, players.length)
      return newGame({
        players: players.map((one, seat) => (one.kind === 'student' ? student(seat) : one)),
        starter: choice % players.length,
        length: lengths[choice % lengths.length],
        ...{ facts, options, seed, needOf: () => 1 },
      })
    })
}

/** Any legal move. A child is often wrong, often stuck, and right often enough to finish. */
export function someMove(game, random) {
  const seat = actorOf(game)
  const { table, stage } = game
  if (stage.name === 'check') return { type: 'judge', says: pick(JUDGEMENTS, random) }
  if (stage.name === 'review') return { type: 'carry-on' }
  if (game.players[seat].kind === 'computer') return computerMove(game)

  const hand = table.hands[seat]
  const card = pick(hand, random)
  const { partner, holder } = partnerInPlay(table, seat, card)
  const others = [...table.hands.keys()].filter((other) => other !== seat && table.hands[other].length > 0)
  const luck = random()
  if (luck < 0.1 && game.hint?.card !== card)
    return { type: isHintOffered(game, seat) ? 'take-hint' : 'dont-know', card }
  if (luck < 0.2 && hand.length > 1) return lay(hand[0], hand.at(-1))
  if (holder === seat && (luck < 0.7 || others.length === 0)) return lay(card, partner)
  if (game.openingsLeft > 0) return { type: 'ready' }
  const wrong = isMultiplication(card) ? pick(['12', '24', '30'], random) : pick(['3x4', '2x12', '5x6'], random)
  return ask(others.includes(holder) && luck > 0.6 ? holder : pick(others, random), card, luck < 0.4 ? wrong : partner)
}
