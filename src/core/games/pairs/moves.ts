import type { Fact } from '../../facts/fact'
import type { Evidence, Help } from '../../learning/answer'
import { itemAt } from '../../lists'
import { ImpossibleMove, isChild, seatsFrom, type Seat } from '../players'
import { recordResponse, type TeamEvidence } from '../teams'
import { claimOf, type Card } from './card'
import { correctionsFor, factOfHint, responseToCheck, responseToNotKnowing, responseToPlay } from './evidence'
import {
  moverOf,
  type Checker,
  type Heard,
  type Judgement,
  type Minded,
  type Move,
  type PairsGame,
  type Review,
} from './game'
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
  const actor = moverOf(before, move)
  if (actor === null) throw new ImpossibleMove(before.stage.name === 'over' ? 'the game is over' : 'it is not their go')
  const game = { ...before, moveNumber: before.moveNumber + 1, tallies: before.tallies.map((tally) => ({ ...tally })) }
  const step: Step = { game, responses: [], help: [], teams: { responses: [], claims: [] } }
  const { stage } = game

  if (move.type === 'end-early') endEarly(game)
  else if (stage.name === 'turn') takeTurn(step, actor, move)
  else if (stage.name === 'asked' && (move.type === 'reply' || move.type === 'move-on')) putDown(step, stage.play)
  else if (stage.name === 'check' && move.type === 'judge') {
    judge(step, stage.play, [{ seat: actor, says: null }], actor, move.says)
  } else if (stage.name === 'all-check' && move.type === 'judge') {
    judge(step, stage.play, stage.checkers, actor, move.says)
  } else if (stage.name === 'all-check' && move.type === 'move-on') finishPlay(step, stage.play, stage.checkers)
  else if (stage.name === 'review' && move.type === 'move-on') review(game, [])
  else if (stage.name === 'review' && move.type === 'carry-on') {
    review(
      game,
      stage.queue.filter(({ seat }) => seat !== actor),
    )
  } else throw new ImpossibleMove(`"${move.type}" is no move during a ${stage.name}`)
  return step
}

function takeTurn(step: Step, seat: Seat, move: Move): void {
  if (move.type === 'ready') finishOpening(step.game, seat)
  else if (move.type === 'dont-know' || move.type === 'take-hint') giveHint(step, seat, move.card, move.type)
  else if (move.type === 'lay' || move.type === 'ask') startPlay(step, seat, move)
  else throw new ImpossibleMove(`"${move.type}" is no move during a turn`)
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

const outcomeOf = ({ table, options }: PairsGame, move: Play) => play(table, move, options.keepEveryoneIn)

function startPlay(step: Step, seat: Seat, move: Play & Minded): void {
  const { game } = step
  if (move.type === 'ask' && game.openingsLeft > 0) throw new ImpossibleMove('nobody may ask during the opening')
  const result = outcomeOf(game, move).happening.ask?.result
  if (!move.isMinded) recordResponse(step, seat, responseToPlay(move))
  game.hint = null

  const needsReply = game.isAcrossScreens && result !== 'own-pair' && result !== 'not-in-game'
  if (move.type === 'ask' && needsReply && isChild(game.players[move.seat])) game.stage = { name: 'asked', play: move }
  else putDown(step, move)
}

/** Has any cards that the play shows checked, and otherwise lets it take effect. */
function putDown(step: Step, move: Play & Minded): void {
  const { game } = step
  const { by, shown } = outcomeOf(game, move).happening
  const checkers = shown && claimOf(shown) ? checkersOf(game, by) : []
  const [checker] = checkers
  if (checker === undefined) return finishPlay(step, move, [])
  game.lastChecker = checker
  game.stage = game.isAcrossScreens
    ? {
        name: 'all-check',
        checkers: checkers.map((seat) => ({ seat, says: null })),
        play: move,
        since: game.moveNumber,
      }
    : { name: 'check', checker, play: move }
}

/** The other children, with the one whose turn it is to check first. */
function checkersOf({ options, players, lastChecker }: PairsGame, mover: Seat): Seat[] {
  if (!options.checker) return []
  return seatsFrom(lastChecker + 1, players.length).filter((seat) => seat !== mover && isChild(players[seat]))
}

function judge(step: Step, move: Play & Minded, before: Checker[], seat: Seat, says: Judgement): void {
  const { game } = step
  const { shown } = outcomeOf(game, move).happening
  recordResponse(step, seat, shown && responseToCheck(shown, says))

  const checkers = before.map((checker) => (checker.seat === seat ? { seat, says } : checker))
  if (game.stage.name === 'all-check' && checkers.some((checker) => checker.says === null))
    game.stage = { ...game.stage, checkers }
  else finishPlay(step, move, checkers)
}

/** Lets a play take effect, and queues what each child must then be shown in private. */
function finishPlay(step: Step, move: Play & Minded, checkers: Checker[]): void {
  const { game } = step
  const played = outcomeOf(game, move)
  const { by, ask, shown } = played.happening
  const corrections = correctionsFor(game.table, by, move)
  // Across screens, naming those who checked well would show up the rest.
  const [only] = game.isAcrossScreens ? [] : checkers
  applyPlay(game, played, only?.says ? { by: only.seat, says: only.says } : null, move)

  const queue: Review[] = []
  for (const { seat, says } of checkers) {
    const response = shown && says && responseToCheck(shown, says)
    if (response?.outcome === 'right') itemAt(game.tallies, seat).goodChecks += 1
    else if (response) queue.push({ seat, after: 'check', drew: null, corrections: [response.fact] })
  }
  // Every ask that brings no card ends in private, so that the table cannot tell a wrong one from a right one.
  const broughtNoCard = ask?.result === 'drew' || ask?.result === 'nothing'
  const needsReview = isChild(game.players[by]) && !move.isMinded && (broughtNoCard || corrections.length > 0)
  if (needsReview) queue.push({ seat: by, after: 'play', drew: played.drew, corrections })
  for (const { seat, corrections: facts } of queue) recordHelp(step, seat, 'correction', facts)
  review(game, queue)
}

function applyPlay(game: PairsGame, played: Played, check: Heard['check'], { isMinded }: Minded): void {
  const { table, happening, right, turnPassed } = played
  const { by, ask, shown } = happening
  const scored = right && shown !== null
  game.table = table
  game.heard = [...game.heard, { ...happening, check }].slice(-PLAYS_REMEMBERED)
  game.turnsWithoutPair = scored ? 0 : game.turnsWithoutPair + Number(turnPassed)
  if (ask?.result === 'handed-over' && scored) itemAt(game.tallies, ask.seat).cardsGiven += 1
  if (isMinded) return

  const tally = itemAt(game.tallies, by)
  tally.badTries = !right || ask?.result === 'not-in-game' ? tally.badTries + 1 : 0
  if (ask) tally.asks += 1
  if (ask?.result === 'good-draw') tally.goodDraws += 1
}

function review(game: PairsGame, queue: Review[]): void {
  if (queue.length === 0) game.stage = { name: game.table.turn === null ? 'over' : 'turn' }
  else if (game.stage.name === 'review') game.stage = { ...game.stage, queue }
  else game.stage = { name: 'review', queue, ...(game.isAcrossScreens && { since: game.moveNumber }) }
}

/** A pair that is waiting for a reply or a checker still scores. */
function endEarly(game: PairsGame): void {
  const { stage } = game
  if ('play' in stage) applyPlay(game, outcomeOf(game, stage.play), null, stage.name === 'check' ? {} : stage.play)
  game.hint = null
  game.stage = { name: 'over' }
}

function recordHelp({ game, help }: Step, seat: Seat, kind: Help['kind'], facts: Fact[]): void {
  const player = itemAt(game.players, seat)
  if (player.kind === 'student') help.push(...facts.map((fact) => ({ kind, fact, studentId: player.studentId })))
}
