import { z } from 'zod'
import { CARD_PATTERN } from '../core/games/pairs/card'
import { JUDGEMENTS, type Move, type PairsGame } from '../core/games/pairs/game'
import { ASK_RESULTS } from '../core/games/pairs/table'
import { MIN_PLAYERS } from '../core/games/players'
import { count, fact, players, seat, tableFacts } from './values'

export const card = z.string().regex(CARD_PATTERN, 'not a card such as "7x6" or "42"')

const cards = z.array(card).max(100)
const pair = z.tuple([card, card])
const judgement = z.enum(JUDGEMENTS)

const lay = z.object({ type: z.literal('lay'), cards: pair })
const ask = z.object({ type: z.literal('ask'), seat, with: card, for: card })

export const pairsMove = z.discriminatedUnion('type', [
  lay,
  ask,
  z.object({ type: z.literal('judge'), says: judgement }),
  z.object({ type: z.enum(['dont-know', 'take-hint']), card }),
  z.object({ type: z.enum(['ready', 'carry-on', 'end-early']) }),
]) satisfies z.ZodType<Move>

export const pairsOptions = z.object({ checker: z.boolean(), keepEveryoneIn: z.boolean() })

const review = z.object({ seat, after: z.enum(['play', 'check']), drew: card.nullable(), corrections: z.array(fact) })

const stage = z.discriminatedUnion('name', [
  z.object({ name: z.enum(['turn', 'over']) }),
  z.object({ name: z.literal('check'), checker: seat, play: z.discriminatedUnion('type', [lay, ask]) }),
  z.object({ name: z.literal('review'), queue: z.array(review).min(1) }),
])

const heard = z.object({
  by: seat,
  ask: z.object({ seat, for: card, result: z.enum(ASK_RESULTS) }).nullable(),
  shown: pair.nullable(),
  dealtIn: z.array(seat),
  check: z.object({ by: seat, says: judgement }).nullable(),
})

export const pairsGame = z
  .object({
    format: z.literal(1),
    seed: z.int(),
    moveNumber: count,
    players: players.min(MIN_PLAYERS),
    options: pairsOptions,
    facts: tableFacts,
    table: z.object({ hands: z.array(cards), pile: cards, pairs: z.array(z.array(pair)), turn: seat.nullable() }),
    stage,
    openingsLeft: count,
    hint: z.object({ card, partner: card, holder: seat.nullable() }).nullable(),
    heard: z.array(heard).max(1000),
    turnsWithoutPair: count,
    lastChecker: seat,
    tallies: z.array(
      z.object({ badTries: count, asks: count, goodDraws: count, goodChecks: count, cardsGiven: count }),
    ),
  })
  .refine(
    (game) => [game.table.hands, game.table.pairs, game.tallies].every(({ length }) => length === game.players.length),
    'each player needs one hand, one row of pairs and one tally',
  ) satisfies z.ZodType<PairsGame>
