import type { GameScreen } from '../../../api/games'
import type { ProblemData } from '../../../api/problem'
import { rulesOf } from '../../../core/games'
import { isOver, type GameMove, type Pace, type TimedMove } from '../../../core/games/rules'
import type { Caller } from '../caller'
import { seatBehindCurtain, sightOf, type Place } from './game-screens'
import type { SavedGame } from './games'

/** Makes the timed move, if by then it is still due. */
export type OnTimeout = (isStillDue: () => boolean) => unknown

let lastRevision = 0

/** A game that some callers have open: their places, and its timers. It saves nothing, and is forgotten when they leave. */
export class OpenGame {
  readonly places = new Map<Caller, Place>()
  game: SavedGame
  pace: Pace
  failure: ProblemData | null = null
  private readonly onTimeout: OnTimeout
  private moveTimer: NodeJS.Timeout | undefined
  private waitTimer: NodeJS.Timeout | undefined

  constructor(game: SavedGame, hasTimeLimits: boolean, onTimeout: OnTimeout) {
    this.game = game
    this.pace = { hasTimeLimits, hasWaited: false }
    this.onTimeout = onTimeout
  }

  get timedMove(): TimedMove<GameMove> | null {
    const { activity, state } = this.game
    return isOver(state) ? null : rulesOf(activity).timedMove(state, this.pace)
  }

  sit(caller: Caller): Place {
    const place = this.places.get(caller) ?? { caller, isPaused: false, uncovered: null, lastRequest: null }
    this.places.set(caller, place)
    this.setTimers()
    return place
  }

  leave(caller: Caller): void {
    this.places.delete(caller)
    this.setTimers()
  }

  pause(place: Place, isPaused: boolean): void {
    place.isPaused = isPaused
    if (isPaused) place.uncovered = null
    this.setTimers()
  }

  /** Goes on from a state that has been committed, by this move if there was one. */
  advance(game: SavedGame, move: GameMove | null): void {
    const isCovered = move === null || rulesOf(game.activity).curtain?.closesAfter(move, game.state)
    const seat = isCovered ? null : seatBehindCurtain(game)
    for (const place of this.places.values()) {
      if (place.uncovered !== seat) place.uncovered = null
      if (move === null) place.lastRequest = null
    }

    if (move === null || game.state.stage.name !== this.game.state.stage.name) {
      this.pace.hasWaited = false
      this.waitTimer = void clearTimeout(this.waitTimer)
    }
    this.game = game
    this.failure = null
    this.restartMoveTimer()
  }

  fail(failure: ProblemData): void {
    this.failure = failure
    this.setTimers()
    this.tell(null)
  }

  restartMoveTimer(): void {
    this.moveTimer = void clearTimeout(this.moveTimer)
    this.setTimers()
  }

  screenFor(place: Place, announced: GameScreen['announced'] = null): GameScreen {
    const { game, pace, failure } = this
    return { gameId: game.id, revision: ++lastRevision, ...sightOf(place, game, pace), announced, failure }
  }

  /** A caller who is about to get a reply needs no event. */
  tell(announced: GameScreen['announced'], except?: Caller): void {
    for (const place of this.places.values())
      if (place.caller !== except) place.caller.tell('gameChanged', this.screenFor(place, announced))
  }

  /** One screen's pause does not hold up the others. A timer that was stopped starts again from its beginning. */
  private setTimers(): void {
    if (this.failure || [...this.places.values()].every(({ isPaused }) => isPaused)) {
      this.moveTimer = void clearTimeout(this.moveTimer)
      this.waitTimer = void clearTimeout(this.waitTimer)
      return
    }
    this.moveTimer ??= this.startMoveTimer()
    this.waitTimer ??= this.startWaitTimer()
  }

  private startMoveTimer(): NodeJS.Timeout | undefined {
    const afterMs = this.timedMove?.afterMs ?? null
    if (afterMs === null) return undefined
    const timer = setTimeout(() => this.onTimeout(() => this.moveTimer === timer), afterMs)
    return timer
  }

  private startWaitTimer(): NodeJS.Timeout | undefined {
    const waitMs = rulesOf(this.game.activity).waitMs?.(this.game.state) ?? null
    if (waitMs === null || this.pace.hasWaited) return undefined
    return setTimeout(() => {
      this.pace.hasWaited = true
      this.tell(null)
    }, waitMs)
  }
}
