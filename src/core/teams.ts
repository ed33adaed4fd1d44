import type { Claim } from './dice/evidence'
import type { Response } from './learning/answer'
import type { Player, Seat } from './players'

/** What a team said of a fact. It goes to no child. */
export type TeamResponse = Response & { seat: Seat }

/** A team's sum in Target Dice. */
export type TeamClaim = Pick<Claim, 'sum' | 'outcome'> & { seat: Seat; target: number }

export interface TeamEvidence {
  responses: TeamResponse[]
  claims: TeamClaim[]
}

/** Whether the whole class is playing: some teams, and perhaps a computer, but no single child. */
export function isTeamGame(players: readonly Player[]): boolean {
  return (
    players.some(({ kind }) => kind === 'team') && players.every(({ kind }) => kind === 'team' || kind === 'computer')
  )
}
