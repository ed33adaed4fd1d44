import { finishersOf, type Finisher } from '../finish'
import { isCooperative, type DiceGame } from './game'

export function diceFinishers({ scores, tallies, options }: DiceGame): Finisher[] {
  const finishers = finishersOf(scores, tallies, ['mostDice', 'finds', 'calls', 'rolls'])
  return isCooperative(options.mode) ? finishers.map((finisher) => ({ ...finisher, isWinner: false })) : finishers
}
