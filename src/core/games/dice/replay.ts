import { ImpossibleMove, type Seat } from '../players'
import { readClaim } from './claim'
import { freePlaces, newDiceGame, signsOf } from './game'
import { gainsOf, setbackOf, waysLeft } from './referee'

export interface DiceCase {
  players: number
  target: number
  dice: number[]
  multiply: boolean
  claims: { player: Seat; sum: string }[]
}

export interface DiceResult {
  left: number[]
  points: number[]
  over: boolean
}

/** Referees one round of the race. Who has the call is not checked, and a claim that cannot be read is just wrong. */
export function replayDice({ players, target, dice, multiply, claims }: DiceCase): DiceResult {
  const options = { mode: 'race', multiply, trackLength: 7, inTurn: false, callSeconds: null } as const
  const game = newDiceGame(Array(players).fill({ kind: 'guest' }), 0, options, 0)
  game.roll = { target: [target], scoring: dice }

  claims.forEach(({ player: seat, sum }, index) => {
    if (seat >= players) throw new ImpossibleMove(`move ${index + 1} is impossible: there is no seat ${seat}`)
    const reading = readClaim(sum, dice, freePlaces(game), signsOf(options))
    if (!reading.fault && !setbackOf(game, reading)) game.finds.push({ seat, sum, places: reading.places })
  })
  return {
    left: dice.filter((_, place) => freePlaces(game).includes(place)).sort((a, b) => a - b),
    points: gainsOf(game),
    over: waysLeft(game).length === 0,
  }
}
