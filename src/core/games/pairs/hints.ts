import { itemAt } from '../../lists'
import { seatsFrom, type Seat } from '../players'
import { isPair, type Card } from './card'
import type { Hint, PairsGame } from './game'
import { handOf, type Table } from './table'

const BAD_TRIES_BEFORE_OFFER = 2

/** The pile is gone, and everyone still in has had a turn without a pair. */
function isStalled({ table, turnsWithoutPair }: PairsGame): boolean {
  return table.pile.length === 0 && turnsWithoutPair >= table.hands.filter((hand) => hand.length > 0).length
}

/** In the opening nobody is asked anything, and in a stalled game a child may know the answer, so a hint there costs no miss. */
export function isHintOffered(game: PairsGame, seat: Seat): boolean {
  return game.openingsLeft > 0 || itemAt(game.tallies, seat).badTries >= BAD_TRIES_BEFORE_OFFER || isStalled(game)
}

/** A partner that is in play, and the nearest one: in the player's own hand, another hand, or else the pile. */
export function partnerInPlay(table: Table, seat: Seat, card: Card): Hint {
  const holders = seatsFrom(seat, table.hands.length)
  const places = [
    ...holders.flatMap((holder) => handOf(table, holder).map((partner) => ({ card, partner, holder }))),
    ...table.pile.map((partner) => ({ card, partner, holder: null })),
  ]
  return itemAt<Hint>(
    places.filter(({ partner }) => isPair(card, partner)),
    0,
  )
}

export function hintFor(game: PairsGame, seat: Seat, card: Card): Hint {
  const hint = partnerInPlay(game.table, seat, card)
  return hint.holder === seat || isStalled(game) ? hint : { ...hint, holder: null }
}
