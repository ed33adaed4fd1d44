import { itemAt } from '../../lists'
import { seededRandom } from '../../random'
import { isChild, type Seat } from '../players'
import type { Pace, TimedMove } from '../rules'
import { computerClaim, computerPlan, HANDLING_MS } from './computer'
import { WAIT_AFTER_MISS_MS, type DiceMove } from './game'
import { isRolling } from './moves'
import { fits, isRacerMove, type RaceGame } from './race'

/** How long a table waits for its roller, for the next right sum, and on a round's summary. */
export const PATIENCE_MS = { roll: 10_000, find: 90_000, summary: 15_000 }

/** Each step of a hint comes only after a look at the dice, so that hints alone cannot win the race. */
export const LOOK_FIRST_MS = 10_000

/** Long enough for the last one who pressed to see that it counted. */
export const AGREED_MS = 400

const MOVE_ON = { type: 'move-on' } as const

/** The children's seats that a table waits for. */
export function seatsHere({ players }: RaceGame, { away }: Pace): Seat[] {
  return players.flatMap((player, seat) => (isChild(player) && !away.includes(seat) ? seat : []))
}

/** Whether a seat is still in the five seconds after its wrong sum. */
export function isHeldUp({ race }: RaceGame, seat: Seat, { coolingDown }: Pace): boolean {
  const { wrongSum, movedAt } = itemAt(race.racers, seat)
  return wrongSum !== null && coolingDown.includes(movedAt)
}

export function isHintDue({ race }: RaceGame, seat: Seat, { coolingDown }: Pace): boolean {
  return ![race.changedAt, ...itemAt(race.racers, seat).hintsAt].some((number) => coolingDown.includes(number))
}

export function cooldownMs({ race, stage, moveNumber }: RaceGame): number | null {
  if (stage.name !== 'open') return null
  if (race.racers.some(({ wrongSum, movedAt }) => wrongSum !== null && movedAt === moveNumber))
    return WAIT_AFTER_MISS_MS
  const isNewToLookAt = race.changedAt === moveNumber || race.racers.some(({ hintsAt }) => hintsAt.includes(moveNumber))
  return isNewToLookAt ? LOOK_FIRST_MS : null
}

export function whoseRaceMove(game: RaceGame, move: DiceMove, pace: Pace): Seat | null {
  if (move.type === 'roll') return game.roller
  if (!isRacerMove(move) || !fits(game, move) || isHeldUp(game, move.seat, pace)) return null
  return move.type === 'race-hint' && !isHintDue(game, move.seat, pace) ? null : move.seat
}

/** Each wait is counted from the last change on the table, so no run of wrong sums or hints can put it off. */
export function timedRaceMove(game: RaceGame, pace: Pace): TimedMove<DiceMove> | null {
  const next = isRolling(game) ? timedRoll(game, pace) : timedInRound(game, pace)
  return next && { ...next, since: game.race.changedAt }
}

function timedRoll(game: RaceGame, { hasTimeLimits, away }: Pace): TimedMove<DiceMove> | null {
  if (!isChild(game.players[game.roller])) return computerPlan(game)
  if (away.includes(game.roller)) return { move: MOVE_ON, afterMs: 2 * HANDLING_MS }
  return hasTimeLimits ? { move: MOVE_ON, afterMs: PATIENCE_MS.roll } : null
}

function timedInRound(game: RaceGame, pace: Pace): TimedMove<DiceMove> | null {
  const { race, stage, seed } = game
  const claim = stage.name === 'open' ? computerClaim(game, seededRandom(seed, race.changedAt)) : null
  const areAllDone = seatsHere(game, pace).every((seat) => itemAt(race.racers, seat).isDone)
  if (areAllDone) return { move: claim?.move ?? MOVE_ON, afterMs: AGREED_MS }
  // A computer that claims after so many seconds is a time limit too.
  if (!pace.hasTimeLimits) return null
  return claim ?? { move: MOVE_ON, afterMs: stage.name === 'open' ? PATIENCE_MS.find : PATIENCE_MS.summary }
}
