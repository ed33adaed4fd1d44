import type { Seat } from '../players'
import type { Pace, TimedMove } from '../rules'
import { computerMove, mindedMove } from './computer'
import { awaitedIn, moverOf, type Move, type PairsGame } from './game'

/** Long enough for a slow reader to take in the play before. */
const READING_MS = 2600
const OPENING_MS = 1200

/** Across screens, how long the table waits for each thing. It starts again whenever one of them responds. */
const PATIENCE_MS = { asked: 12_000, 'all-check': 8000, review: 20_000 }

/** Only the referee moves on, or minds a hand. */
export function whoseMove(game: PairsGame, move: Move): Seat | null {
  return move.type === 'move-on' || 'isMinded' in move ? null : moverOf(game, move)
}

/** Checks and reviews go on side by side, so one is good for as long as its own stage lasts. */
export function stillStands(game: PairsGame, move: Move, seenNumber: number): boolean {
  const { stage } = game
  if (!('since' in stage) || seenNumber < (stage.since ?? Infinity)) return false
  const isOfStage = move.type === (stage.name === 'review' ? 'carry-on' : 'judge')
  return isOfStage && 'seat' in move && moverOf(game, move) !== null
}

export function timedMove(game: PairsGame, { hasTimeLimits, away }: Pace): TimedMove<Move> | null {
  const { name } = game.stage
  const awaited = awaitedIn(game)
  const isNobodyThere = awaited.every((seat) => away.includes(seat))
  if (game.isAcrossScreens && (name === 'asked' || name === 'all-check' || name === 'review')) {
    const afterMs = isNobodyThere ? OPENING_MS : PATIENCE_MS[name]
    return isNobodyThere || hasTimeLimits ? { move: { type: 'move-on' }, afterMs } : null
  }

  const [actor] = awaited
  const move = actor !== undefined && isNobodyThere ? mindedMove(game, actor) : computerMove(game)
  const afterMs = move?.type === 'ready' ? OPENING_MS : READING_MS
  return move && { move, afterMs: hasTimeLimits ? afterMs : null, canHurry: true }
}
