import { itemAt } from '../../lists'
import { ImpossibleMove, seatsFrom, type Seat } from '../players'
import { findNamed, isMultiplication, isPair, nameOf, type Card, type Pair } from './card'
import { HAND_SIZE } from './deck'

/** Where every card is, and whose turn it is. */
export interface Table {
  hands: Card[][]
  /** Top first. */
  pile: Card[]
  pairs: Pair[][]
  /** Null once every pair is found. */
  turn: Seat | null
}

export type Ask = { type: 'ask'; seat: Seat; with: Card; for: Card }
export type Play = { type: 'lay'; cards: Pair } | Ask

export const ASK_RESULTS = ['own-pair', 'not-in-game', 'handed-over', 'nothing', 'good-draw', 'drew'] as const
export type AskResult = (typeof ASK_RESULTS)[number]

/** What everyone at the table sees and hears of a play. It never says whether an unseen ask was right. */
export interface Happening {
  by: Seat
  /** Null for a lay. */
  ask: { seat: Seat; for: Card; result: AskResult } | null
  /** The two cards put down, if any, whether they are a pair or not. */
  shown: Pair | null
  dealtIn: Seat[]
}

export interface Played {
  table: Table
  happening: Happening
  right: boolean
  /** The card that joined the player's hand from the pile. */
  drew: Card | null
  turnPassed: boolean
}

type Effect = Omit<Played, 'table' | 'happening'> & Pick<Happening, 'ask' | 'shown'>

export function deal(deck: readonly Card[], playerCount: number, starter: Seat): Table {
  const seats = seatsFrom(starter, playerCount)
  const table: Table = { hands: seats.map(() => []), pile: [...deck], pairs: seats.map(() => []), turn: starter }
  dealTo(table, seats)
  return table
}

export function handOf(table: Table, seat: Seat): Card[] {
  return itemAt(table.hands, seat)
}

/** Makes a play for the player whose turn it is, and leaves the given table as it was. */
export function play(before: Table, move: Play, keepEveryoneIn = false): Played {
  const by = before.turn
  if (by === null) throw new ImpossibleMove('the game is over')
  const table: Table = {
    hands: before.hands.map((hand) => [...hand]),
    pile: [...before.pile],
    pairs: before.pairs.map((pairs) => [...pairs]),
    turn: by,
  }

  const { ask, shown, ...effect } = move.type === 'lay' ? lay(table, by, move.cards) : askFor(table, by, move)
  const dealtIn = dealBackIn(table, by, keepEveryoneIn)
  const seats = seatsFrom(effect.turnPassed ? by + 1 : by, table.hands.length)
  table.turn = seats.find((seat) => handOf(table, seat).length > 0) ?? null
  return { table, happening: { by, ask, shown, dealtIn }, ...effect }
}

function lay(table: Table, by: Seat, [one, other]: Pair): Effect {
  const rest = [...handOf(table, by)]
  const shown: Pair = [take(rest, one, by), take(rest, other, by)]
  const right = isPair(...shown)
  if (right) {
    table.hands[by] = rest
    itemAt(table.pairs, by).push(shown)
  }
  return { ask: null, shown, right, drew: null, turnPassed: false }
}

function askFor(table: Table, by: Seat, move: Ask): Effect {
  const hand = handOf(table, by)
  const picked = take([...hand], move.with, by)
  const theirHand = handToAsk(table, by, move.seat)
  if (isMultiplication(picked) === isMultiplication(move.for)) {
    throw new ImpossibleMove(`${picked} and ${move.for} are cards of the same sort`)
  }

  const right = isPair(picked, move.for)
  const ending = (result: AskResult, details: Partial<Effect> = {}): Effect => ({
    ask: { seat: move.seat, for: move.for, result },
    shown: null,
    right,
    drew: null,
    turnPassed: true,
    ...details,
  })
  const layWithCardFrom = (cards: Card[], result: AskResult) => {
    const shown: Pair = [take(hand, picked, by), take(cards, move.for, by)]
    itemAt(table.pairs, by).push(shown)
    return ending(result, { shown, turnPassed: false })
  }

  const theirCard = findNamed(theirHand, move.for)
  const [top] = table.pile
  if (right && findNamed(hand, move.for)) return layWithCardFrom(hand, 'own-pair')
  if (right && !findNamed(cardsInPlay(table), move.for)) return ending('not-in-game', { turnPassed: false })
  if (right && theirCard) return layWithCardFrom(theirHand, 'handed-over')
  if (theirCard) return ending('handed-over', { shown: [picked, theirCard] })
  if (top === undefined) return ending('nothing')
  if (right && nameOf(top) === nameOf(move.for)) return layWithCardFrom(table.pile.splice(0, 1), 'good-draw')
  hand.push(...table.pile.splice(0, 1))
  return ending('drew', { drew: top })
}

function handToAsk(table: Table, by: Seat, seat: Seat): Card[] {
  const hand = table.hands[seat]
  if (!hand) throw new ImpossibleMove(`there is no seat ${seat}`)
  if (seat === by) throw new ImpossibleMove(`seat ${by} cannot ask itself`)
  if (hand.length === 0) throw new ImpossibleMove(`seat ${seat} holds no cards, and cannot be asked`)
  return hand
}

function take(cards: Card[], wanted: Card, holder: Seat): Card {
  const card = findNamed(cards, wanted)
  if (card === undefined) throw new ImpossibleMove(`seat ${holder} does not hold ${wanted}`)
  cards.splice(cards.indexOf(card), 1)
  return card
}

export function cardsInPlay(table: Table): Card[] {
  return [...table.hands.flat(), ...table.pile]
}

function dealBackIn(table: Table, mover: Seat, keepEveryoneIn: boolean): Seat[] {
  const empty = seatsFrom(mover, table.hands.length).filter((seat) => handOf(table, seat).length === 0)
  const nobodyToAsk = table.hands.length - empty.length < 2
  if (keepEveryoneIn || nobodyToAsk) dealTo(table, empty)
  return empty.filter((seat) => handOf(table, seat).length > 0)
}

function dealTo(table: Table, seats: readonly Seat[]): void {
  for (let round = 0; round < HAND_SIZE; round += 1) {
    for (const seat of seats) handOf(table, seat).push(...table.pile.splice(0, 1))
  }
}
