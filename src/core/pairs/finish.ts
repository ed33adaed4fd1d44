import { itemAt } from '../lists'
import type { Seat } from '../players'
import type { PairsGame } from './game'

export type Cheer = 'goodDraws' | 'goodChecks' | 'cardsGiven' | 'asks' | 'joinedIn'

export interface Finisher {
  seat: Seat
  pairCount: number
  /** A tie is shared. Nobody wins a game that ended before its first pair. */
  isWinner: boolean
  /** Something true and kind, with its count. It says nothing of how many answers were right. */
  cheer: Cheer
  cheerCount: number
}

export function finishersOf({ table, tallies }: PairsGame): Finisher[] {
  const mostPairs = Math.max(...table.pairs.map((pairs) => pairs.length))
  const timesUsed = new Map<Cheer, number>()
  return table.pairs.map((pairs, seat) => {
    const tally = itemAt(tallies, seat)
    const earned = (['goodDraws', 'goodChecks', 'cardsGiven', 'asks'] as const).filter((name) => tally[name] > 0)
    const [leastUsed] = earned.sort((one, other) => (timesUsed.get(one) ?? 0) - (timesUsed.get(other) ?? 0))
    const cheer = leastUsed ?? 'joinedIn'
    timesUsed.set(cheer, (timesUsed.get(cheer) ?? 0) + 1)
    return {
      seat,
      pairCount: pairs.length,
      isWinner: mostPairs > 0 && pairs.length === mostPairs,
      cheer,
      cheerCount: leastUsed ? tally[leastUsed] : 0,
    }
  })
}
