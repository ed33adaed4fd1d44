import type { Fact, FactKey } from '../../facts/fact'
import type { Player, Seat } from '../players'
import { seededRandom } from '../../random'
import type { Card, Pair } from './card'
import { buildDeck, type DeckLength } from './deck'
import { deal, type Ask, type Happening, type Play, type Table } from './table'

export interface PairsOptions {
  /** Whether the other children check each pair. */
  checker: boolean
  /** Whether every empty hand is dealt back in at once. */
  keepEveryoneIn: boolean
}

export const JUDGEMENTS = ['right', 'not-right', 'dont-know'] as const
export type Judgement = (typeof JUDGEMENTS)[number]

/** A computer that is minding a child's hand made it, so it says nothing about that child. */
export type Minded = { isMinded?: true }

/** Across screens several children check or are corrected at once, so those moves name their `seat`. */
export type Move =
  | (Play & Minded)
  /** Ends a player's look for opening pairs. */
  | { type: 'ready' }
  /** The child who was asked hands the card over, or says that it is not there. */
  | { type: 'reply' }
  | { type: 'judge'; says: Judgement; seat?: Seat }
  | { type: 'dont-know'; card: Card }
  /** Takes a hint that was offered, which is no miss. */
  | { type: 'take-hint'; card: Card }
  /** Closes a review. */
  | { type: 'carry-on'; seat?: Seat }
  /** The referee stops waiting for a reply, the checkers or the reviews. */
  | { type: 'move-on' }
  | { type: 'end-early' }

/** What one child is shown in private before play goes on. */
export interface Review {
  seat: Seat
  /** Why: their own play, or their checking of someone else's. */
  after: 'play' | 'check'
  drew: Card | null
  /** The facts to show with their right answers; none if the child was right. */
  corrections: Fact[]
}

export interface Checker {
  seat: Seat
  says: Judgement | null
}

/** `since` is the number of the move that began the stage. */
export type Stage =
  | { name: 'turn' }
  /** Across screens: the ask is recorded, and waits for the child who was asked. */
  | { name: 'asked'; play: Ask & Minded }
  /** The play is recorded, but takes effect only once it is checked. */
  | { name: 'check'; checker: Seat; play: Play }
  /** The same across screens, where everyone else checks at once. */
  | { name: 'all-check'; checkers: Checker[]; play: Play & Minded; since: number }
  | { name: 'review'; queue: Review[]; since?: number }
  | { name: 'over' }

export interface Hint {
  card: Card
  partner: Card
  /** Who holds the partner, where the hint may say so. */
  holder: Seat | null
}

export interface Heard extends Happening {
  check: { by: Seat; says: Judgement } | null
}

/** A player's own running counts. */
export interface Tally {
  /** Tries in a row that were wrong or not in the game. */
  badTries: number
  asks: number
  goodDraws: number
  goodChecks: number
  cardsGiven: number
}

/** A whole game, as it is saved. Changing this shape needs a new `format`, and a way to read the old one. */
export interface PairsGame {
  format: 1
  isAcrossScreens?: true
  seed: number
  moveNumber: number
  players: Player[]
  options: PairsOptions
  /** The set that the deck was taken from. */
  facts: FactKey[]
  table: Table
  stage: Stage
  /** How many players have still to look for opening pairs. */
  openingsLeft: number
  hint: Hint | null
  /** The latest plays, oldest first. */
  heard: Heard[]
  turnsWithoutPair: number
  lastChecker: Seat
  tallies: Tally[]
}

export interface PairsSetup {
  players: Player[]
  starter: Seat
  options: PairsOptions
  facts: FactKey[]
  length: DeckLength
  needOf: (fact: FactKey) => number
  seed: number
}

export function newGame({ players, starter, options, facts, length, needOf, seed }: PairsSetup): PairsGame {
  // Streams from 0 up belong to the moves.
  const deck = buildDeck(facts, length, needOf, seededRandom(seed, -1))
  return {
    format: 1,
    seed,
    moveNumber: 0,
    players,
    options,
    facts,
    table: deal(deck, players.length, starter),
    stage: { name: 'turn' },
    openingsLeft: players.length,
    hint: null,
    heard: [],
    turnsWithoutPair: 0,
    lastChecker: starter,
    tallies: players.map(() => ({ badTries: 0, asks: 0, goodDraws: 0, goodChecks: 0, cardsGiven: 0 })),
  }
}

/** Whom the game is waiting for. Only across screens can it be more than one. */
export function awaitedIn({ stage, table, isAcrossScreens }: PairsGame): Seat[] {
  switch (stage.name) {
    case 'turn':
      return table.turn === null ? [] : [table.turn]
    case 'asked':
      return [stage.play.seat]
    case 'check':
      return [stage.checker]
    case 'all-check':
      return stage.checkers.filter(({ says }) => says === null).map(({ seat }) => seat)
    case 'review':
      return stage.queue.slice(0, isAcrossScreens ? undefined : 1).map(({ seat }) => seat)
    case 'over':
      return []
  }
}

/** The first of those whom the game is waiting for. */
export function actorOf(game: PairsGame): Seat | null {
  return awaitedIn(game)[0] ?? null
}

/** The seat that makes this move, if the game is waiting for it. */
export function moverOf(game: PairsGame, move: Move): Seat | null {
  const named = move.type === 'judge' || move.type === 'carry-on' ? move.seat : undefined
  return awaitedIn(game).find((seat) => seat === (named ?? seat)) ?? null
}

/** The two cards that a play sets side by side, in the child's mind or on the table. */
export function cardsTried(play: Play): Pair {
  return play.type === 'lay' ? play.cards : [play.with, play.for]
}
