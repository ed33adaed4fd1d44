import type { ComputerLevel, Seat } from '../players'
import { pick, seededRandom, type Random } from '../../random'
import { WAIT_AFTER_MISS_MS, type DiceGame, type DiceMove } from './game'
import { waysLeft } from './referee'
import type { Way } from './solver'

/** The most dice that each level sees a way with, and the least time that it leaves the children to call first. */
const HABITS: Record<ComputerLevel, { mostDice: number; thinkingMs: number; seniorShare: number }> = {
  gentle: { mostDice: 2, thinkingMs: 24_000, seniorShare: 0.4 },
  steady: { mostDice: 3, thinkingMs: 14_000, seniorShare: 0.1 },
  sharp: { mostDice: 5, thinkingMs: 7000, seniorShare: 0 },
}

export const HANDLING_MS = 1400

export interface PlannedMove {
  move: DiceMove
  /** Counted from when the dice have landed and the move before is on the screen. */
  afterMs: number
}

/** What a computer player will do if no child moves first, or null if none will do anything. */
export function computerPlan(game: DiceGame): PlannedMove | null {
  const { stage, options } = game
  const random = seededRandom(game.seed, game.moveNumber)
  const levelAt = (seat: Seat) => {
    const player = game.players[seat]
    return player?.kind === 'computer' ? player.level : null
  }

  if (stage.name === 'roll-target' || stage.name === 'roll-dice' || stage.name === 'dead-roll') {
    return (
      levelAt(game.roller) && { move: { type: 'roll' }, afterMs: HANDLING_MS * (stage.name === 'dead-roll' ? 3 : 1) }
    )
  }
  if (stage.name === 'building') {
    const level = levelAt(stage.caller)
    const way = level && chooseWay(game, level, random)
    return way ? { move: { type: 'claim', sum: way.sum, places: [] }, afterMs: HANDLING_MS } : null
  }
  if (stage.name !== 'open') return null

  const plans = [...game.players.keys()].flatMap((seat): PlannedMove[] => {
    const level = levelAt(seat)
    if (!level || (options.inTurn && seat !== game.turn)) return []
    const seesWay = chooseWay(game, level, random) !== null
    if (options.inTurn)
      return [{ move: seesWay ? { type: 'call', seat, waitedMs: 0 } : { type: 'pass' }, afterMs: 2 * HANDLING_MS }]
    const afterMs = thinkingMsOf(level, random)
    return seesWay ? [{ move: { type: 'call', seat, waitedMs: afterMs }, afterMs }] : []
  })
  return plans.sort((one, other) => one.afterMs - other.afterMs)[0] ?? null
}

/** Across screens there is no call: the claim of the computer player that will be first to see a way, if any will. */
export function computerClaim(game: DiceGame, random: Random): PlannedMove | null {
  const plans = game.players.flatMap((player, seat): PlannedMove[] => {
    const way = player.kind === 'computer' && chooseWay(game, player.level, random)
    if (!way) return []
    return [
      { move: { type: 'race-claim', seat, sum: way.sum, places: [] }, afterMs: thinkingMsOf(player.level, random) },
    ]
  })
  return plans.sort((one, other) => one.afterMs - other.afterMs)[0] ?? null
}

function thinkingMsOf(level: ComputerLevel, random: Random): number {
  return Math.max(WAIT_AFTER_MISS_MS, Math.round(HABITS[level].thinkingMs * (1 + random() * 0.6)))
}

/** Whether it sees a way at all depends on the position alone, so a computer that calls always has a sum. */
function chooseWay(game: DiceGame, level: ComputerLevel, random: Random): Way | null {
  const { mostDice, seniorShare } = HABITS[level]
  const ways = waysLeft(game)
  if (game.options.mode === 'senior') {
    // The gentler levels make one fair claim a round, and leave room to beat it.
    const hasClaimed = game.finds.some(({ seat }) => game.players[seat]?.kind === 'computer')
    return hasClaimed && seniorShare > 0 ? null : (ways[Math.floor(Math.min(ways.length, 60) * seniorShare)] ?? null)
  }
  const inReach = ways.filter(({ dice }) => dice.length <= mostDice)
  const longest = inReach.filter(({ dice }) => dice.length === inReach.at(-1)?.dice.length)
  return longest.length > 0 ? pick(longest.slice(0, 3), random) : null
}
