import type { GameScreen } from '../../../api/games'
import { rulesOf } from '../../../core/games'
import type { Seat } from '../../../core/games/players'
import { isOver, type Pace } from '../../../core/games/rules'
import { isTeamGame } from '../../../core/games/teams'
import type { Caller } from '../caller'
import type { SavedGame } from './games'

/** A caller's place at a game that it has open. */
export interface Place {
  caller: Caller
  isPaused: boolean
  /** Whose curtain is open on its screen. */
  uncovered: Seat | null
  /** Its latest move that was saved, as JSON. */
  lastRequest: string | null
}

/** The one of a screen's seats whose hand it may uncover now. */
export function seatBehindCurtain({ activity, state }: SavedGame, seats: readonly Seat[]): Seat | null {
  const behind = rulesOf(activity).curtain?.seatsBehind(state) ?? []
  return behind.find((seat) => seats.includes(seat)) ?? null
}

/** A child alone at a screen has nobody to hide from, and a class in teams cannot look away. Others have the curtain. */
function seatOnShow({ uncovered }: Place, seats: readonly Seat[], game: SavedGame): Seat | null {
  const [first, second] = seats
  if (second === undefined || !rulesOf(game.activity).curtain) return first ?? null
  const seat = seatBehindCurtain(game, seats)
  return seat === uncovered || isTeamGame(game.state.players) ? seat : null
}

type Sight = Pick<GameScreen, 'number' | 'view' | 'seats' | 'finishers'>

export function sightOf(place: Place, seats: Seat[], game: SavedGame, pace: Pace): Sight {
  const { activity, state } = game
  const rules = rulesOf(activity)
  return {
    number: state.moveNumber,
    view: rules.view(state, seatOnShow(place, seats, game), pace),
    seats,
    finishers: isOver(state) ? rules.finishers(state) : null,
  }
}
