import { z } from 'zod'
import { count, fact, players, seat, tableFacts } from '../../schema'
import { MIN_PLAYERS } from '../players'
import { CARD_PATTERN } from './card'
import { DECK_LENGTHS } from './deck'
import { JUDGEMENTS, type Move, type PairsGame } from './game'
import type { PairsCase } from './replay'
import { ASK_RESULTS, type Play } from './table'

const card = z.string().regex(CARD_PATTERN, 'not a card such as "7x6" or "42"')

const cards = z.array(card).max(100)
const pair = z.tuple([card, card])
const judgement = z.enum(JUDGEMENTS)

const isMinded = z.literal(true).optional()
const lay = z.object({ type: z.literal('lay'), cards: pair, isMinded })
const ask = z.object({ type: z.literal('ask'), seat, with: card, for: card, isMinded })
const play = z.discriminatedUnion('type', [lay, ask])

export const pairsMove = z.discriminatedUnion('type', [
  lay,
  ask,
  z.object({ type: z.literal('judge'), says: judgement, seat: seat.optional() }),
  z.object({ type: z.literal('carry-on'), seat: seat.optional() }),
  z.object({ type: z.enum(['dont-know', 'take-hint']), card }),
  z.object({ type: z.enum(['ready', 'reply', 'move-on', 'end-early']) }),
]) satisfies z.ZodType<Move>

export const pairsOptions = z.object({ checker: z.boolean(), keepEveryoneIn: z.boolean() })

export const pairsChoices = z.object({ length: z.enum(DECK_LENGTHS) })

const review = z.object({ seat, after: z.enum(['play', 'check']), drew: card.nullable(), corrections: z.array(fact) })

const stage = z.discriminatedUnion('name', [
  z.object({ name: z.enum(['turn', 'over']) }),
  z.object({ name: z.literal('asked'), play: ask }),
  z.object({ name: z.literal('check'), checker: seat, play }),
  z.object({
    name: z.literal('all-check'),
    checkers: z.array(z.object({ seat, says: judgement.nullable() })),
    play,
    since: count,
  }),
  z.object({ name: z.literal('review'), queue: z.array(review).min(1), since: count.optional() }),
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
    isAcrossScreens: z.literal(true).optional(),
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

const recordedPlay = z.union(
  [
    z.object({ lay: z.tuple([card, card]) }).transform(({ lay }): Play => ({ type: 'lay', cards: lay })),
    z
      .object({ ask: z.int(), with: card, for: card })
      .transform(({ ask, ...cards }): Play => ({ type: 'ask', seat: ask, ...cards })),
  ],
  'not a move such as {"lay": ["7x6", "42"]} or {"ask": 1, "with": "7x6", "for": "42"}',
)

/** A recorded position of River Pairs. Unknown keys are ignored. */
export const pairsCase = z
  .object({ hands: z.array(z.array(card)).min(2), pile: z.array(card), turn: count, moves: z.array(recordedPlay) })
  .refine(({ hands, turn }) => turn < hands.length, {
    path: ['turn'],
    error: 'no such seat',
  }) satisfies z.ZodType<PairsCase>
