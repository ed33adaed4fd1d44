import type { GameState } from '../../../../api/games'
import { newDiceGame, type DiceOptions } from '../../../../core/games/dice/game'
import { isChild, studentIdsOf, type Player, type Seat } from '../../../../core/games/players'
import type { Dealer } from '../../play/activity'
import { useComfort } from '../../../ui/stores/comfort'
import { useSchool } from '../../../ui/stores/school'

/** A computer that calls after so many seconds is a time limit too, so where those are off the call goes in turn. */
export function dealDice(players: Player[], starter: Seat, options: DiceOptions, seed: number): GameState {
  const isUnhurried = useComfort().of(studentIdsOf(players)).includes('noTimeLimits')
  const inTurn = options.inTurn || (isUnhurried && !players.every(isChild))
  return { activity: 'dice', state: newDiceGame(players, starter, { ...options, inTurn }, seed) }
}

export const dealToOrder: Dealer = async ({ players, diceOptions }, seed) =>
  dealDice(players, 0, { ...useSchool().settings.diceOptions, mode: 'race', ...diceOptions }, seed)
