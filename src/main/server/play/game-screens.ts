import type { GameScreen } from '../../../api/games'
import { rulesOf } from '../../../core/games'
import { isChild, type Seat } from '../../../core/games/players'
import { isOver, type Pace } from '../../../core/games/rules'
import { isTeamGame } from '../../../core/games/teams'
import { mayActFor } from '../access'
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

/** The seats that a caller plays. Guests and teams are at the teacher's PC, and a computer's seat is the referee's. */
export function seatsOf(caller: Caller, { state: { players } }: SavedGame): Seat[] {
  return players.flatMap((player, seat) => {
    const isOwn = player.kind === 'student' ? mayActFor(caller, player.studentId) : caller.kind !== 'room'
    return isChild(player) && isOwn ? [seat] : []
  })
}

export function seatBehindCurtain({ activity, state }: SavedGame): Seat | null {
  return rulesOf(activity).curtain?.seatBehind(state) ?? null
}

/** A child alone at a screen has nobody to hide from, and a class in teams cannot look away. Others have the curtain. */
function seatOnShow({ caller, uncovered }: Place, game: SavedGame): Seat | null {
  const seats = seatsOf(caller, game)
  const [first, second] = seats
  if (second === undefined) return first ?? null
  const seat = seatBehindCurtain(game)
  return seat !== null && seats.includes(seat) && (seat === uncovered || isTeamGame(game.state.players)) ? seat : null
}

export function sightOf(place: Place, game: SavedGame, pace: Pace): Pick<GameScreen, 'number' | 'view' | 'finishers'> {
  const { activity, state } = game
  const rules = rulesOf(activity)
  return {
    number: state.moveNumber,
    view: rules.view(state, seatOnShow(place, game), pace),
    finishers: isOver(state) ? rules.finishers(state) : null,
  }
}
