import { isDeepStrictEqual } from 'node:util'
import type { GameScreen } from '../../../api/games'
import type { ProblemData } from '../../../api/problem'
import { rulesOf } from '../../../core/games'
import { isChild, type Seat } from '../../../core/games/players'
import { isOver, type GameMove, type Pace, type TimedMove } from '../../../core/games/rules'
import type { Caller } from '../caller'
import { Absences } from './absences'
import { seatBehindCurtain, sightOf, type Place } from './game-screens'
import type { SavedGame } from './games'
import { seatsOf, stayingAt, type Seating } from './seating'

/** Makes the timed move, if by then it is still due. */
export type OnTimeout = (isStillDue: () => boolean) => unknown

let lastRevision = 0

/** A game that some callers have open: their places, and its timers. It saves nothing, and is forgotten when they leave. */
export class OpenGame {
  readonly places = new Map<Caller, Place>()
  game: SavedGame
  pace: Pace
  failure: ProblemData | null = null
  private seating: Seating | undefined
  private readonly absences = new Absences(() => this.setTimers())
  private readonly onTimeout: OnTimeout
  private moveTimer: NodeJS.Timeout | undefined
  private waitTimer: NodeJS.Timeout | undefined

  constructor(game: SavedGame, hasTimeLimits: boolean, seating: Seating | undefined, onTimeout: OnTimeout) {
    this.game = game
    this.pace = { hasTimeLimits, hasWaited: false, away: [], coolingDown: [] }
    this.seating = seating
    this.onTimeout = onTimeout
  }

  get timedMove(): TimedMove<GameMove> | null {
    const { activity, state } = this.game
    return isOver(state) ? null : rulesOf(activity).timedMove(state, this.pace)
  }

  seatsOf(caller: Caller): Seat[] {
    return seatsOf(caller, this.game, this.seating)
  }

  sit(caller: Caller): Place {
    const place = this.places.get(caller) ?? { caller, isPaused: false, uncovered: null, lastRequest: null }
    this.places.set(caller, place)
    this.setTimers()
    return place
  }

  /** With no seating, every screen is let go. */
  reseat(seating: Seating | undefined): void {
    this.seating = seating
    if (!seating) this.places.clear()
    this.setTimers()
    this.tell(null)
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
    for (const place of this.places.values()) {
      if (isCovered || place.uncovered !== seatBehindCurtain(game, this.seatsOf(place.caller))) place.uncovered = null
      if (move === null) place.lastRequest = null
    }

    if (move === null || game.state.stage.name !== this.game.state.stage.name) {
      this.pace.hasWaited = false
      this.waitTimer = void clearTimeout(this.waitTimer)
    }
    const timedBefore = move && game.state.isAcrossScreens ? this.timedMove : null
    this.game = game
    this.failure = null
    if (move) this.startCooldown()
    const isSameWait = timedBefore?.since !== undefined && isDeepStrictEqual(timedBefore, this.timedMove)
    if (isSameWait) this.setTimers()
    else this.restartMoveTimer()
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
    const sight = sightOf(place, this.seatsOf(place.caller), game, pace)
    return { gameId: game.id, revision: ++lastRevision, ...sight, announced, failure }
  }

  /** A caller who is about to get a reply needs no event. */
  tell(announced: GameScreen['announced'], except?: Caller): void {
    for (const place of this.seatedPlaces)
      if (place.caller !== except) place.caller.tell('gameChanged', this.screenFor(place, announced))
  }

  /** A screen whose children have left the table hears nothing until they are back. */
  private get seatedPlaces(): Place[] {
    return [...this.places.values()].filter(({ caller }) => !this.seating || this.seatsOf(caller).length > 0)
  }

  /** One screen's pause does not hold up the others. A timer that was stopped starts again from its beginning. */
  private setTimers(): void {
    const playing = this.seatedPlaces.filter(({ isPaused }) => !isPaused)
    const isRunning = !this.failure && !this.seating?.isHeld && playing.length > 0
    if (this.game.state.isAcrossScreens) this.noteAbsences(playing, isRunning)
    if (!isRunning) {
      this.moveTimer = void clearTimeout(this.moveTimer)
      this.waitTimer = void clearTimeout(this.waitTimer)
      return
    }
    this.moveTimer ??= this.startMoveTimer()
    this.waitTimer ??= this.startWaitTimer()
  }

  private noteAbsences(playing: Place[], isRunning: boolean): void {
    const here = playing.flatMap(({ caller }) => this.seatsOf(caller))
    const gone = this.game.state.players.flatMap((player, seat) =>
      isChild(player) && !here.includes(seat) ? seat : [],
    )
    this.absences.note(gone, isRunning)
    const away = gone.filter((seat) => this.absences.has(seat) || stayingAt(seat, this.seating).length === 0)
    if (away.join() === this.pace.away.join()) return
    const before = JSON.stringify(this.timedMove)
    this.pace.away = away
    if (JSON.stringify(this.timedMove) !== before) this.moveTimer = void clearTimeout(this.moveTimer)
    this.tell(null)
  }

  private startMoveTimer(): NodeJS.Timeout | undefined {
    const afterMs = this.timedMove?.afterMs ?? null
    if (afterMs === null) return undefined
    const timer = setTimeout(() => this.onTimeout(() => this.moveTimer === timer), afterMs)
    return timer
  }

  /** A cooldown hurries nobody, so it runs on through a pause. */
  private startCooldown(): void {
    const { activity, state } = this.game
    const ms = rulesOf(activity).cooldownMs?.(state) ?? null
    if (ms === null) return
    this.pace.coolingDown = [...this.pace.coolingDown, state.moveNumber]
    setTimeout(() => {
      this.pace.coolingDown = this.pace.coolingDown.filter((number) => number !== state.moveNumber)
      this.tell(null)
    }, ms).unref()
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
