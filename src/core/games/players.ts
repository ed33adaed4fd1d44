import { range } from '../lists'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 6

export const COMPUTER_LEVELS = ['gentle', 'steady', 'sharp'] as const
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number]

/** Nothing is recorded for a guest, and what a team does goes to no child. */
export type Player =
  { kind: 'student'; studentId: string } | { kind: 'guest' | 'team' } | { kind: 'computer'; level: ComputerLevel }

/** A place in the ring, from 0. Clockwise is the next seat up. */
export type Seat = number

export function isChild(player: Player | undefined): boolean {
  return player !== undefined && player.kind !== 'computer'
}

export function studentIdsOf(players: readonly Player[]): string[] {
  return players.flatMap((player) => (player.kind === 'student' ? [player.studentId] : []))
}

/** Every seat once, clockwise. */
export function seatsFrom(first: Seat, seatCount: number): Seat[] {
  return range(0, seatCount - 1).map((offset) => (first + offset) % seatCount)
}

/** A move that the rules do not allow in this position. */
export class ImpossibleMove extends Error {}
