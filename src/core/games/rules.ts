import type { ZodType } from 'zod'
import type { Evidence } from '../learning/answer'
import type { Deal } from './deal'
import type { Claim } from './dice/evidence'
import type { Finisher } from './finish'
import type { Player, Seat } from './players'
import type { TeamEvidence } from './teams'

/** What every saved game has. It has ended once its stage is `over`. */
export interface GameState {
  moveNumber: number
  players: Player[]
  stage: { name: string }
  /** It was dealt for a table in the room, where the players have screens of their own. */
  isAcrossScreens?: true
}

/** Every game takes the move `end-early`, at any stage but `over`. */
export interface GameMove {
  type: string
}

/** The next state, with what the move showed about each student and team. */
export interface Outcome<State> extends Evidence {
  game: State
  teams: TeamEvidence
  claims?: Claim[]
}

/** What the referee's timers add to a position. */
export interface Pace {
  /** False if anyone at the table must not be hurried. */
  hasTimeLimits: boolean
  /** The wait that `waitMs` asks for has passed. */
  hasWaited: boolean
  /** Across screens, the seats that nobody may be kept waiting for: their children have left, or their screen has gone. */
  away: readonly Seat[]
  /** The numbers of the moves whose `cooldownMs` has not yet passed. */
  coolingDown: readonly number[]
}

/** A move that the referee makes if nobody moves first. */
export interface TimedMove<Move> {
  move: Move
  /** Null waits for a press. */
  afterMs: number | null
  /** Any player's press brings it on at once. */
  canHurry?: boolean
  /** It is this seat's time limit, and each of their taps starts it again. */
  limitFor?: Seat
  /** It is counted from the move of this number, and later moves that leave it as it is do not start it again. */
  since?: number
}

/** All that the referee knows of a game. Every function is pure. */
export interface Rules<
  State extends GameState = GameState,
  Move extends GameMove = GameMove,
  View extends object = object,
  Options = unknown,
  Choices = unknown,
> {
  /** In English, for the command line and for failures. */
  title: string
  /** Options are kept from one game to the next. Choices are made on the set-up screen, for one game. */
  schemas: { state: ZodType<State>; move: ZodType<Move>; options: ZodType<Options>; choices: ZodType<Choices> }
  defaultOptions: Options
  /** How many facts the players' sets must have in common. */
  fewestFacts: number
  /** At a table in the room, the children at one screen play as a team. Otherwise each has a seat. */
  hasTeamsAtTables?: boolean

  deal(deal: Deal<Options, Choices>): State
  /** Who may make this move now. Null is nobody. */
  whoseMove(state: State, move: Move, pace: Pace): Seat | 'anyone' | null
  /**
   * For moves that several screens make at once: whether one that was chosen at an earlier move number is still good.
   * A move that has already been made never is.
   */
  stillStands?(state: State, move: Move, seenNumber: number): boolean
  /** Throws `ImpossibleMove` if the move does not fit. */
  move(state: State, move: Move): Outcome<State>
  /** What one seat sees, or with null the whole table. It names each field that it shows. */
  view(state: State, seat: Seat | null, pace: Pace): View
  /** The types of move that everyone sees being made, besides `end-early`. A screen is told of no others. */
  announced: readonly Move['type'][]
  finishers(state: State): Finisher[]

  /** What a computer player or a time limit does next. */
  timedMove(state: State, pace: Pace): TimedMove<Move> | null
  /** For a game that holds some moves back: how long from the start of this stage. */
  waitMs?(state: State): number | null
  /** For waits that run side by side: how long the move that led to this state stays in `Pace.coolingDown`. */
  cooldownMs?(state: State): number | null
  /** For a game with hidden hands, at a screen that several children share. */
  curtain?: {
    /** The seats whose hands may be uncovered now. A screen takes the first that it plays. */
    seatsBehind(state: State): Seat[]
    /** Whether it closes after this move, although the same seat is to play. */
    closesAfter(move: Move, state: State): boolean
  }
  /** Plays one case of the `replay` command. */
  replay?(recorded: unknown): unknown
}

export const isOver = ({ stage }: GameState) => stage.name === 'over'
