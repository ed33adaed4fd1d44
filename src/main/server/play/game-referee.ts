import type { GameScreen } from '../../../api/games'
import { Problem } from '../../../api/problem'
import type { Input, Output } from '../../../api/routes'
import { rulesOf } from '../../../core/games'
import { studentIdsOf } from '../../../core/games/players'
import { isOver, type GameMove } from '../../../core/games/rules'
import { nameplateOf, withoutFamilyNames } from '../../../core/roster/student'
import { whenChecked } from '../backups/data-check'
import { keptFor, type Caller } from '../caller'
import { logFailure } from '../failure-log'
import type { Context } from '../handler'
import { asProblem } from '../problems'
import { getStudent } from '../school/students'
import type { Server } from '../server'
import { hasTimeLimits } from './dealing'
import { seatBehindCurtain } from './game-screens'
import { checked, loadGame, recordMove, type SavedGame } from './games'
import { OpenGame } from './open-game'
import { seatingsOf, seatsOf, type Seating } from './seating'

/** By their ids. */
const openGamesOf = keptFor<Server, Map<string, OpenGame>>(() => new Map())

/** A caller has one game open at a time, so this leaves any other. */
export function openGame({ gameId }: Input<'games.open'>, context: Context): Output<'games.open'> {
  const { server, caller } = context
  const game = loadGame(server.store, gameId)
  const { classId, activity, state } = game
  // A page may have gone while its call was waiting.
  if (!server.callers.includes(caller)) throw new Problem('notAllowed')
  const seating = seatingsOf(server).get(gameId)
  const needsSeat = caller.kind === 'room' || state.isAcrossScreens
  if (needsSeat && seatsOf(caller, game, seating).length === 0) throw new Problem('notAllowed')
  const studentIds = seating?.childrenAt.flat() ?? studentIdsOf(state.players)
  const playing = studentIds.map((id) => getStudent(server.store, id))
  const students = (caller.kind === 'room' ? withoutFamilyNames(playing) : playing).map(nameplateOf)

  const games = openGamesOf(server)
  const open: OpenGame =
    games.get(gameId) ??
    new OpenGame(game, hasTimeLimits(server.store, studentIds), seating, (isDue) => onTimeout(server, open, isDue))
  for (const id of games.keys()) if (id !== gameId) leaveGame({ gameId: id }, context)
  games.set(gameId, open)
  server.whenPageGoes(caller, 'game', () => leaveGame({ gameId }, context))
  catchUp(open, game)
  const screen = open.screenFor(open.sit(caller))
  const details = { id: gameId, classId, activity, players: state.players, students, childrenAt: seating?.childrenAt }
  return { details, screen }
}

/** Says who sits where in a game across screens. With none, nobody plays it any more. */
export function seatGame(server: Server, gameId: string, seating: Seating | undefined): void {
  const seatings = seatingsOf(server)
  if (JSON.stringify(seating) === JSON.stringify(seatings.get(gameId))) return
  if (seating) seatings.set(gameId, seating)
  else seatings.delete(gameId)
  const open = openGamesOf(server).get(gameId)
  open?.reseat(seating)
  if (open?.places.size === 0) openGamesOf(server).delete(gameId)
}

export function leaveGame({ gameId }: Input<'games.leave'>, { server, caller }: Context): void {
  const open = openGamesOf(server).get(gameId)
  open?.leave(caller)
  if (open?.places.size === 0) openGamesOf(server).delete(gameId)
}

/** The caller's latest move, sent again, changes nothing. */
export function makeMove({ gameId, number, move: sent }: Input<'games.move'>, context: Context): GameScreen {
  const { server, caller } = context
  const { open, place } = placeAt(gameId, context)
  const rules = rulesOf(open.game.activity)
  const move = checked(rules.schemas.move, sent)
  const request = JSON.stringify([number, move])
  if (request === place.lastRequest) return open.screenFor(place)

  const announced = play(server, gameId, { caller, wasTimed: false }, (game) => {
    const seats = open.seatsOf(caller)
    if (caller.kind === 'room' && seats.length === 0) throw new Problem('notAllowed')
    // One child cannot end the game of a whole table.
    if (move.type === 'end-early' && game.state.isAcrossScreens) throw new Problem('notAllowed')
    // Whatever a computer has just done, the players still want to stop.
    if (move.type === 'end-early') return endingOf(game)
    const isLateButGood = number <= game.state.moveNumber && rules.stillStands?.(game.state, move, number - 1)
    if (!isLateButGood) requireNext(game, number)
    const mover = rules.whoseMove(game.state, move, open.pace)
    if (mover === null) throw new Problem('badRequest', { detail: `nobody may make "${move.type}" now` })
    if (mover !== 'anyone' && !seats.includes(mover)) throw new Problem('notAllowed')
    return move
  })
  place.lastRequest = request
  return open.screenFor(place, announced)
}

/** Brings on a computer's move, or tries a timed move that failed again. If it is already made, nothing changes. */
export function hurry({ gameId, number }: Input<'games.hurry'>, context: Context): GameScreen {
  const { open, place } = placeAt(gameId, context)
  if (number <= open.game.state.moveNumber) return open.screenFor(place)
  requireNext(open.game, number)
  if (!open.failure && !open.timedMove?.canHurry) throw new Problem('badRequest', { detail: 'no move can be hurried' })
  return open.screenFor(place, playTimedMove(context.server, open, context.caller))
}

/** Starts a time limit again, if it is that of one of the caller's seats. */
export function noteTap({ gameId }: Input<'games.tap'>, context: Context): void {
  const { open } = placeAt(gameId, context)
  const seat = open.timedMove?.limitFor
  if (seat !== undefined && open.seatsOf(context.caller).includes(seat)) open.restartMoveTimer()
}

export function uncover({ gameId, seat }: Input<'games.uncover'>, context: Context): GameScreen {
  const { open, place } = placeAt(gameId, context)
  const seats = open.seatsOf(context.caller)
  if (!seats.includes(seat)) throw new Problem('notAllowed')
  if (seat !== seatBehindCurtain(open.game, seats)) throw new Problem('staleMove')
  place.uncovered = seat
  return open.screenFor(place)
}

export function pause({ gameId, isPaused }: Input<'games.pause'>, context: Context): GameScreen {
  const { open, place } = placeAt(gameId, context)
  open.pause(place, isPaused)
  return open.screenFor(place)
}

/** Ends a game that its players have left, with the scores as they stand. */
export function endGame(gameId: string, { server, caller }: { server: Server; caller?: Caller }): void {
  play(server, gameId, { caller, wasTimed: false }, endingOf)
}

/** The one way that a move is made. `choose` gives it, or null for none. Screens hear of it only after the commit. */
export function play(
  server: Server,
  gameId: string,
  { caller, wasTimed }: { caller?: Caller; wasTimed: boolean },
  choose: (game: SavedGame) => GameMove | null,
): GameScreen['announced'] {
  const { store } = server
  const open = openGamesOf(server).get(gameId)
  const { game, move } = store.transaction(() => {
    const before = loadGame(store, gameId, open?.game)
    if (open) catchUp(open, before)
    const move = choose(before)
    return { game: move ? recordMove(store, before, move, (id) => atScreenWith(server, id)) : before, move }
  })
  if (!move) return null
  const isSeen = move.type === 'end-early' || rulesOf(game.activity).announced.includes(move.type)
  const announced = isSeen ? { type: move.type, wasTimed } : null
  open?.advance(game, move)
  open?.tell(announced, caller)
  return announced
}

export function requireNext({ state }: SavedGame, number: number): void {
  if (isOver(state) || number !== state.moveNumber + 1) throw new Problem('staleMove')
}

/** The child, and any others at their screen in the room. */
function atScreenWith({ callers }: Server, studentId: string): readonly string[] {
  const screens = callers.flatMap((caller) => (caller.kind === 'room' ? [caller.studentIds] : []))
  return screens.find((studentIds) => studentIds.includes(studentId)) ?? [studentId]
}

function endingOf({ state }: SavedGame): GameMove | null {
  return isOver(state) ? null : { type: 'end-early' }
}

function placeAt(gameId: string, { server, caller }: Context) {
  const open = openGamesOf(server).get(gameId)
  const place = open?.places.get(caller)
  if (!open || !place) throw new Problem('gameNotOpen')
  return { open, place }
}

/** A merge or a restore can change a game while it is open. */
function catchUp(open: OpenGame, stored: SavedGame): void {
  if (stored.stateJson === open.game.stateJson) return
  open.advance(stored, null)
  open.tell(null)
}

function playTimedMove(server: Server, open: OpenGame, caller?: Caller): GameScreen['announced'] {
  const { id, state } = open.game
  return play(server, id, { caller, wasTimed: true }, (game) =>
    game.state.moveNumber === state.moveNumber ? (open.timedMove?.move ?? null) : null,
  )
}

/** A timer has no call to wait in, or to fail with. So it waits for the data as `dispatch` would, and tells the screens. */
async function onTimeout(server: Server, open: OpenGame, isStillDue: () => boolean): Promise<void> {
  try {
    await whenChecked(server)
    await server.store.mutex.whenFree()
    if (isStillDue()) playTimedMove(server, open)
  } catch (error) {
    const problem = asProblem(error)
    if (problem.cause) logFailure('A timed move', problem)
    open.fail(problem.data)
  }
}
