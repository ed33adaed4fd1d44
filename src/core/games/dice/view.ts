import type { Pace } from '../rules'
import { isCooperative, WAIT_AFTER_MISS_MS, type DiceGame, type DicePosition } from './game'

/** Every seat sees the same. */
export interface DiceView extends DicePosition {
  /** How long the call has been open, as far as the rules care. */
  waitedMs: number
  /** The time that the caller has for their next tap, or null if there is no limit. */
  callMs: number | null
}

export function waitedMsAt({ hasWaited }: Pace): number {
  return hasWaited ? WAIT_AFTER_MISS_MS : 0
}

export function callMsOf({ stage, options }: DicePosition, { hasTimeLimits }: Pace): number | null {
  if (!hasTimeLimits || stage.name !== 'building' || isCooperative(options.mode)) return null
  return options.callSeconds && options.callSeconds * 1000
}

/** Each field is copied in by name. The seed would give away every roll to come. */
export function diceView(game: DiceGame, pace: Pace): DiceView {
  return {
    moveNumber: game.moveNumber,
    players: game.players,
    options: game.options,
    stage: game.stage,
    roller: game.roller,
    roll: game.roll,
    finds: game.finds,
    scores: game.scores,
    waiting: game.waiting,
    turn: game.turn,
    passes: game.passes,
    hintSteps: game.hintSteps,
    tallies: game.tallies,
    waitedMs: waitedMsAt(pace),
    callMs: callMsOf(game, pace),
  }
}
