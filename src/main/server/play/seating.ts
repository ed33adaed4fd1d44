import { isChild, type Seat } from '../../../core/games/players'
import { mayActFor } from '../access'
import { keptFor, type Caller } from '../caller'
import type { Server } from '../server'
import type { SavedGame } from './games'

/** Who sits where in a game across screens. The room keeps it up to date. */
export interface Seating {
  /** By seat, the children who were dealt in. */
  childrenAt: string[][]
  /** Those of them who are still at the table. */
  stayingIds: string[]
  /** Eyes on me. */
  isHeld: boolean
}

/** By game. */
export const seatingsOf = keptFor<Server, Map<string, Seating>>(() => new Map())

/** The seats that a caller plays. At one screen, guests and teams are at the teacher's PC. A computer's seat is the referee's. */
export function seatsOf(caller: Caller, { state }: SavedGame, seating: Seating | undefined): Seat[] {
  return state.players.flatMap((player, seat) => {
    if (state.isAcrossScreens)
      return caller.kind === 'room' && stayingAt(seat, seating).some((id) => mayActFor(caller, id)) ? [seat] : []
    const isOwn = player.kind === 'student' ? mayActFor(caller, player.studentId) : caller.kind !== 'room'
    return isChild(player) && isOwn ? [seat] : []
  })
}

export function stayingAt(seat: Seat, seating: Seating | undefined): string[] {
  return seating?.childrenAt[seat]?.filter((id) => seating.stayingIds.includes(id)) ?? []
}
