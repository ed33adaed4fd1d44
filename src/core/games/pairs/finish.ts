import { finishersOf, type Finisher } from '../finish'
import type { PairsGame } from './game'

export function pairsFinishers({ table, tallies }: PairsGame): Finisher[] {
  const scores = table.pairs.map((pairs) => pairs.length)
  return finishersOf(scores, tallies, ['goodDraws', 'goodChecks', 'cardsGiven', 'asks'])
}
