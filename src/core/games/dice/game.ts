import { itemAt } from '../../lists'
import type { Player, Seat } from '../players'
import type { Signs } from './claim'
import { diceBehind, JUNIOR_DICE, SENIOR_DICE, targetOf, type DiceSet, type Roll } from './roll'

export const DICE_MODES = ['race', 'together', 'practice', 'senior'] as const
export type DiceMode = (typeof DICE_MODES)[number]

export const TRACK_LENGTHS = [7, 15] as const
const ROUNDS_TO_WIN = 4

/** How long a caller has for each tap of their sum. Null is no limit. */
export const CALL_SECONDS = [10, 20, 40, null] as const

/** After a wrong claim or a lost call, only the others may call for this long. */
export const WAIT_AFTER_MISS_MS = 5000

export interface DiceOptions {
  mode: DiceMode
  multiply: boolean
  trackLength: (typeof TRACK_LENGTHS)[number]
  /** The call goes to each player in turn, not to the fastest. */
  inTurn: boolean
  callSeconds: (typeof CALL_SECONDS)[number]
}

export type OneScreenMove =
  /** Rolls the target, or else the scoring dice. */
  | { type: 'roll' }
  | { type: 'real-roll'; roll: Roll }
  /** `waitedMs` is how long the call has been open. */
  | { type: 'call'; seat: Seat; waitedMs: number }
  /** `places` says which dice were tapped, where two show one number. */
  | { type: 'claim'; sum: string; places: number[] }
  | { type: 'lose-call' }
  | { type: 'pass' }
  | { type: 'hint' }
  | { type: 'give-up' }
  | { type: 'carry-on' }
  | { type: 'end-early' }

/** Across screens nobody calls, so a move names its seat. `roll` and `end-early` are as at one screen. */
export type RacerMove =
  | { type: 'race-claim'; seat: Seat; sum: string; places: number[] }
  | { type: 'race-hint' | 'race-give-up' | 'try-again' | 'ready'; seat: Seat }

/** `move-on` is the referee's: it rolls for the roller, ends a round, or starts the next. */
export type DiceMove = OneScreenMove | RacerMove | { type: 'move-on' }

/** Why a claim took nothing. A `repeat` is true, but its way or its row was already found. */
export const SETBACKS = ['wrong', 'repeat', 'not-closer'] as const
export type Setback = (typeof SETBACKS)[number]

export type DiceStage =
  | { name: 'roll-target' | 'roll-dice' | 'dead-roll' | 'open' | 'over' }
  | { name: 'building'; caller: Seat }
  | { name: 'setback'; seat: Seat; sum: string; setback: Setback }
  | { name: 'round-over'; givenUp: boolean }

export interface Find {
  seat: Seat
  sum: string
  /** Its dice, by their places in the roll. */
  places: number[]
}

/** What lies on the table, for everyone to see. */
export interface DicePosition {
  moveNumber: number
  players: Player[]
  options: DiceOptions
  stage: DiceStage
  roller: Seat
  /** Each list is empty until it is rolled. */
  roll: Roll
  /** This round's right claims, oldest first. */
  finds: Find[]
  /** Stones in a race, rounds in senior play, and otherwise ways found. */
  scores: number[]
  /** Who has to wait, after a wrong claim or a lost call. */
  waiting: Seat | null
  /** Whose call it is, where the call goes in turn. */
  turn: Seat
  passes: number
  hintSteps: number
  /** `rolls` counts the rounds that a player has opened, and so their first calls. */
  tallies: { calls: number; finds: number; mostDice: number; rolls: number }[]
}

/** A whole game, as it is saved. Changing this shape needs a new `format`, and a way to read the old one. */
export interface DiceGame extends DicePosition {
  format: 1
  seed: number
  isAcrossScreens?: true
  /** Across screens only. */
  race?: Race
}

/** What each screen is doing, which the others are not shown. */
export interface Race {
  /** The number of the move that began this stage, or last took dice. */
  changedAt: number
  racers: Racer[]
}

export interface Racer {
  /** The number of its latest move, or of the roll. Whatever it chose before that is stale. */
  movedAt: number
  /** The numbers of the moves that gave it each step of its hint. */
  hintsAt: number[]
  /** The wrong sum that it is being shown. */
  wrongSum: string | null
  /** It has given these dice up, or has read the round's summary. */
  isDone: boolean
}

/** Nobody races in these, so one child is enough, and a computer would only take the ways. */
export function isCooperative(mode: DiceMode): boolean {
  return mode === 'together' || mode === 'practice'
}

export function diceSetOf({ mode }: Pick<DiceOptions, 'mode'>): DiceSet {
  return mode === 'senior' ? SENIOR_DICE : JUNIOR_DICE
}

/** The largest number on each scoring die, by its place. */
export function sidesOf({ options, roll }: DicePosition): number[] {
  return diceBehind(diceSetOf(options), roll).scoring
}

export function signsOf({ mode, multiply }: DiceOptions): Signs {
  if (mode === 'senior') return 'senior'
  return multiply ? 'multiply' : 'add'
}

/** The score that ends the game, or null if it ends with its one roll. */
export function goalOf({ mode, trackLength }: DiceOptions): number | null {
  if (isCooperative(mode)) return null
  return mode === 'senior' ? ROUNDS_TO_WIN : trackLength
}

/** The places of the dice that a sum may use. Only in a race does a claim keep its dice. */
export function freePlaces({ options, roll, finds }: DicePosition): number[] {
  const kept = options.mode === 'race' ? finds.flatMap(({ places }) => places) : []
  return [...roll.scoring.keys()].filter((place) => !kept.includes(place))
}

/** The places of the dice that a seat has kept in this round. */
export function keptBy({ options, finds }: DicePosition, seat: Seat): number[] {
  return options.mode === 'race' ? finds.filter((find) => find.seat === seat).flatMap(({ places }) => places) : []
}

export function isGoalReached({ scores, options }: DicePosition): boolean {
  return Math.max(...scores) >= (goalOf(options) ?? 0)
}

/** Whether the round that has just ended was the last. A race in turn goes on until all have had as many first calls. */
export function isLastRound(game: DicePosition): boolean {
  const { options, tallies, roller } = game
  // Next to the roller alone, since a saved game may have counted dead rolls too, and must still end.
  const isNextOwedCall = itemAt(tallies, (roller + 1) % tallies.length).rolls < itemAt(tallies, roller).rolls
  return isGoalReached(game) && !(options.mode === 'race' && options.inTurn && isNextOwedCall)
}

export function targetIn({ roll }: DicePosition): number {
  return targetOf(roll)
}

export function newDiceGame(players: Player[], roller: Seat, options: DiceOptions, seed: number): DiceGame {
  return {
    format: 1,
    seed,
    moveNumber: 0,
    players,
    options,
    stage: { name: 'roll-target' },
    roller,
    roll: { target: [], scoring: [] },
    finds: [],
    scores: players.map(() => 0),
    waiting: null,
    turn: roller,
    passes: 0,
    hintSteps: 0,
    tallies: players.map(() => ({ calls: 0, finds: 0, mostDice: 0, rolls: 0 })),
  }
}
