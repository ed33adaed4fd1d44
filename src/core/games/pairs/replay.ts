import { ImpossibleMove, type Seat } from '../players'
import type { Card } from './card'
import { cardsInPlay, play, type Play, type Table } from './table'

export interface PairsCase {
  hands: Card[][]
  pile: Card[]
  turn: Seat
  moves: Play[]
}

export interface PairsResult {
  hands: Card[][]
  pile: Card[]
  turn: Seat | null
  pairs: number[]
  right: boolean[]
}

/** Plays a recorded position, from after the set-up, with no checker and "keep everyone in" off. */
export function replayPairs({ hands, pile, turn, moves }: PairsCase): PairsResult {
  let table: Table = { hands, pile, turn, pairs: hands.map(() => []) }
  if (cardsInPlay(table).length === 0) table.turn = null

  const right = moves.map((move, index) => {
    try {
      const played = play(table, move)
      table = played.table
      return played.right
    } catch (error) {
      if (!(error instanceof ImpossibleMove)) throw error
      throw new ImpossibleMove(`move ${index + 1} is impossible: ${error.message}`, { cause: error })
    }
  })
  return {
    hands: table.hands.map((hand) => hand.toSorted()),
    pile: table.pile,
    turn: table.turn,
    pairs: table.pairs.map((pairs) => pairs.length),
    right,
  }
}
