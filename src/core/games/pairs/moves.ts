import type { Fact } from '../../facts/fact'
import type { Evidence, Help } from '../../learning/answer'
import { itemAt } from '../../lists'
import { ImpossibleMove, isChild, seatsFrom, type Seat } from '../players'
import { recordResponse, type TeamEvidence } from '../teams'
import { claimOf, type Card } from './card'
import { correctionsFor, factOfHint, responseToCheck, responseToNotKnowing, responseToPlay } from './evidence'
import { actorOf, type Heard, type Judgement, type Move, type PairsGame, type Review } from './game'
import { hintFor, isHintOffered } from './hints'
import { handOf, play, type Play, type Played } from './table'

/** Enough for the sharpest computer player, and it keeps a saved game small. */
const PLAYS_REMEMBERED = 48

export interface Step extends Evidence {
  game: PairsGame
  teams: TeamEvidence
}

/** The next state of a game, with what the move showed about each student. The given game is left as it was. */
export function makeMove(before: PairsGame, move: Move): Step {
  const actor = actorOf(before)
  if (actor === null) throw new ImpossibleMove('the game is over')
  const game = { ...before, moveNumber: before.moveNumber + 1, tallies: before.tallies.map((tally) => ({ ...tally })) }
  const step: Step = { game, responses: [], help: [], teams: { responses: [], claims: [] } }
  const { stage } = game

  if (move.type === 'end-early') endEarly(game)
  else if (stage.name === 'check' && move.type === 'judge') judge(step, actor, stage.play, move.says)
  else if (stage.name === 'review' && move.type === 'carry-on') review(game, stage.queue.slice(1))
  else if (stage.name !== 'turn' || move.type === 'judge' || move.type === 'carry-on') {
    throw new ImpossibleMove(`"${move.type}" is no move during a ${stage.name}`)
  } else if (move.type === 'ready') finishOpening(game, actor)
  else if (move.type === 'dont-know' || move.type === 'take-hint') giveHint(step, actor, move.card, move.type)
  else startPlay(step, actor, move)
  return step
}

function finishOpening(game: PairsGame, seat: Seat): void {
  if (game.openingsLeft === 0) throw new ImpossibleMove('the opening is over')
  game.openingsLeft -= 1
  game.hint = null
  game.table = { ...game.table, turn: (seat + 1) % game.players.length }
}

function giveHint(step: Step, seat: Seat, card: Card, reason: 'dont-know' | 'take-hint'): void {
  const { game } = step
  if (!handOf(game.table, seat).includes(card)) throw new ImpossibleMove(`seat ${seat} does not hold ${card}`)
  if (game.hint?.card === card) throw new ImpossibleMove(`the hint for ${card} is already on show`)
  if (reason === 'take-hint' && !isHintOffered(game, seat)) throw new ImpossibleMove('no hint is on offer')

  game.hint = hintFor(game, seat, card)
  itemAt(game.tallies, seat).badTries = 0
  if (reason === 'dont-know' && game.openingsLeft === 0) recordResponse(step, seat, responseToNotKnowing(game.hint))
  recordHelp(step, seat, 'hint', [factOfHint(game.hint)])
}

function startPlay(step: Step, seat: Seat, move: Play): void {
  const { game } = step
  if (move.type === 'ask' && game.openingsLeft > 0) throw new ImpossibleMove('nobody may ask during the opening')
  const played = play(game.table, move, game.options.keepEveryoneIn)
  recordResponse(step, seat, responseToPlay(move))
  game.hint = null

  const { shown } = played.happening
  const checker = shown && claimOf(shown) ? nextChecker(game, seat) : undefined
  if (checker === undefined) return finishPlay(step, move, played, null, [])
  game.stage = { name: 'check', checker, play: move }
  game.lastChecker = checker
}

function nextChecker({ options, players, lastChecker }: PairsGame, mover: Seat): Seat | undefined {
  if (!options.checker) return undefined
  return seatsFrom(lastChecker + 1, players.length).find((seat) => seat !== mover && isChild(players[seat]))
}

function judge(step: Step, checker: Seat, move: Play, says: Judgement): void {
  const { game } = step
  const played = play(game.table, move, game.options.keepEveryoneIn)
  const response = played.happening.shown && responseToCheck(played.happening.shown, says)
  recordResponse(step, checker, response)

  const reviews: Review[] = []
  if (response?.outcome === 'right') itemAt(game.tallies, checker).goodChecks += 1
  else if (response) reviews.push({ seat: checker, after: 'check', drew: null, corrections: [response.fact] })
  finishPlay(step, move, played, { by: checker, says }, reviews)
}

/** Lets a play take effect, and queues what each child must then be shown in private. */
function finishPlay(step: Step, move: Play, played: Played, check: Heard['check'], checkerReviews: Review[]): void {
  const { game } = step
  const { by, ask } = played.happening
  const corrections = correctionsFor(game.table, by, move)
  applyPlay(game, played, check)

  // Every ask that brings no card ends in private, so that the table cannot tell a wrong one from a right one.
  const broughtNoCard = ask?.result === 'drew' || ask?.result === 'nothing'
  const needsReview = isChild(game.players[by]) && (broughtNoCard || corrections.length > 0)
  const queue = [...checkerReviews]
  if (needsReview) queue.push({ seat: by, after: 'play', drew: played.drew, corrections })
  for (const { seat, corrections: facts } of queue) recordHelp(step, seat, 'correction', facts)
  review(game, queue)
}

function applyPlay(game: PairsGame, { table, happening, right, turnPassed }: Played, check: Heard['check']): void {
  const { by, ask, shown } = happening
  const scored = right && shown !== null
  game.table = table
  game.heard = [...game.heard, { ...happening, check }].slice(-PLAYS_REMEMBERED)
  game.turnsWithoutPair = scored ? 0 : game.turnsWithoutPair + Number(turnPassed)

  const tally = itemAt(game.tallies, by)
  tally.badTries = !right || ask?.result === 'not-in-game' ? tally.badTries + 1 : 0
  if (ask) tally.asks += 1
  if (ask?.result === 'good-draw') tally.goodDraws += 1
  if (ask?.result === 'handed-over' && scored) itemAt(game.tallies, ask.seat).cardsGiven += 1
}

function review(game: PairsGame, queue: Review[]): void {
  if (queue.length > 0) game.stage = { name: 'review', queue }
  else game.stage = { name: game.table.turn === null ? 'over' : 'turn' }
}

/** A pair that is waiting for its checker still scores. */
function endEarly(game: PairsGame): void {
  if (game.stage.name === 'check') applyPlay(game, play(game.table, game.stage.play, game.options.keepEveryoneIn), null)
  game.hint = null
  game.stage = { name: 'over' }
}

function recordHelp({ game, help }: Step, seat: Seat, kind: Help['kind'], facts: Fact[]): void {
  const player = itemAt(game.players, seat)
  if (player.kind === 'student') help.push(...facts.map((fact) => ({ kind, fact, studentId: player.studentId })))
}
