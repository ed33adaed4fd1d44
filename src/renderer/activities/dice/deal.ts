import type { GameState } from '../../../api/games'
import { newDiceGame, type DiceOptions } from '../../../core/dice/game'
import type { Player, Seat } from '../../../core/players'
import type { Dealer } from '../../play/activity'
import { useSchool } from '../../stores/school'

export function dealDice(players: Player[], starter: Seat, options: DiceOptions, seed: number): GameState {
  return { activity: 'dice', state: newDiceGame(players, starter, options, seed) }
}

export const dealToOrder: Dealer = async ({ players, diceOptions }, seed) =>
  dealDice(players, 0, { ...useSchool().settings.diceOptions, mode: 'race', ...diceOptions }, seed)
