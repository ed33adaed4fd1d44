import { itemAt } from '../../lists'
import type { Seat } from '../players'
import type { Pace } from '../rules'
import { isCooperative, WAIT_AFTER_MISS_MS, type DiceGame, type DicePosition } from './game'
import { isRace, type RaceGame } from './race'
import { isHeldUp, isHintDue, seatsHere } from './race-pacing'

/** At one screen every seat sees the same. */
export interface DiceView extends DicePosition {
  /** How long the call has been open, as far as the rules care. */
  waitedMs: number
  /** The time that the caller has for their next tap, or null if there is no limit. */
  callMs: number | null
  /** Across screens only, where `hintSteps` is this seat's own too. */
  own?: RacerView
}

/** Of the other screens it gives only counts, so that nobody is shown up. */
export interface RacerView {
  seat: Seat
  movedAt: number
  wrongSum: string | null
  isHeldUp: boolean
  isHintDue: boolean
  isDone: boolean
  /** How many of the screens that are here have given up, or have read the summary. */
  doneCount: number
  hereCount: number
  away: readonly Seat[]
}

function racerView(game: RaceGame, seat: Seat, pace: Pace): Pick<DiceView, 'own' | 'hintSteps'> {
  const { racers } = game.race
  const { movedAt, wrongSum, isDone, hintsAt } = itemAt(racers, seat)
  const here = seatsHere(game, pace)
  const own = {
    seat,
    movedAt,
    wrongSum,
    isHeldUp: isHeldUp(game, seat, pace),
    isHintDue: isHintDue(game, seat, pace),
    isDone,
    doneCount: here.filter((one) => itemAt(racers, one).isDone).length,
    hereCount: here.length,
    away: pace.away,
  }
  return { own, hintSteps: hintsAt.length }
}

export function waitedMsAt({ hasWaited }: Pace): number {
  return hasWaited ? WAIT_AFTER_MISS_MS : 0
}

export function callMsOf({ stage, options }: DicePosition, { hasTimeLimits }: Pace): number | null {
  if (!hasTimeLimits || stage.name !== 'building' || isCooperative(options.mode)) return null
  return options.callSeconds && options.callSeconds * 1000
}

/** Each field is copied in by name. The seed would give away every roll to come. */
export function diceView(game: DiceGame, seat: Seat | null, pace: Pace): DiceView {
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
    ...(isRace(game) && seat !== null && racerView(game, seat, pace)),
  }
}
