import type { Claim } from './dice/evidence'
import type { Evidence, Response } from '../learning/answer'
import { itemAt } from '../lists'
import type { Player, Seat } from './players'

/** What a team said of a fact. It goes to no child. */
export type TeamResponse = Response & { seat: Seat }

/** A team's sum in Target Dice. */
export type TeamClaim = Pick<Claim, 'sum' | 'outcome'> & { seat: Seat; target: number }

export interface TeamEvidence {
  responses: TeamResponse[]
  claims: TeamClaim[]
}

/** A move that is being made, with what it has shown so far. */
interface StepInGame extends Evidence {
  game: { players: readonly Player[] }
  teams: TeamEvidence
}

/** Credits a response to the student or the team in that seat. A guest's or a computer's is dropped. */
export function recordResponse({ game, responses, teams }: StepInGame, seat: Seat, response: Response | null): void {
  const player = itemAt(game.players, seat)
  if (response && player.kind === 'student') responses.push({ ...response, studentId: player.studentId })
  if (response && player.kind === 'team') teams.responses.push({ ...response, seat })
}

/** Whether the whole class is playing: some teams, and perhaps a computer, but no single child. */
export function isTeamGame(players: readonly Player[]): boolean {
  return (
    players.some(({ kind }) => kind === 'team') && players.every(({ kind }) => kind === 'team' || kind === 'computer')
  )
}
