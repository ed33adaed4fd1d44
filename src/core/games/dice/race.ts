import { itemAt } from '../../lists'
import { seededRandom } from '../../random'
import { ImpossibleMove, type Seat } from '../players'
import { readClaim } from './claim'
import { freePlaces, signsOf, type DiceGame, type DiceMove, type Race, type RacerMove } from './game'
import { endEarly, endRound, isRolling, judgeClaim, nextRound, roll, stepFrom, type DiceStep } from './moves'
import { hasAnotherHint, waysLeft } from './referee'

/** The race across screens, where every seat builds a sum at once. */
export type RaceGame = DiceGame & { race: Race }

export const isRace = (game: DiceGame): game is RaceGame => game.race !== undefined

export function isRacerMove(move: DiceMove): move is RacerMove {
  return 'seat' in move && move.type !== 'call'
}

export function acrossScreens(game: DiceGame): RaceGame {
  const options = { ...game.options, mode: 'race', inTurn: false } as const
  return { ...game, options, isAcrossScreens: true, race: freshRace(game) }
}

function freshRace({ players, moveNumber }: DiceGame): Race {
  const racers = players.map(() => ({ movedAt: moveNumber, hintsAt: [], wrongSum: null, isDone: false }))
  return { changedAt: moveNumber, racers }
}

/** Whether the position allows this move, whatever the clocks say. */
export function fits(game: RaceGame, move: RacerMove): boolean {
  const racer = game.race.racers[move.seat]
  if (!racer || game.stage.name === 'over') return false
  if (racer.wrongSum !== null) return move.type === 'try-again'
  const isOpen = game.stage.name === 'open'
  switch (move.type) {
    case 'race-claim':
      return isOpen && !readClaim(move.sum, game.roll.scoring, freePlaces(game), signsOf(game.options)).fault
    case 'race-hint':
      return isOpen && hasAnotherHint({ ...game, hintSteps: racer.hintsAt.length })
    case 'race-give-up':
      return isOpen && !racer.isDone
    case 'ready':
      return game.stage.name === 'round-over' && !racer.isDone
    case 'try-again':
      return false
  }
}

/** A sum is good for as long as its dice are there. A hint or giving up was meant for the dice as they lay. */
export function stillStands(game: RaceGame, move: DiceMove, seenNumber: number): boolean {
  if (!isRacerMove(move) || !fits(game, move)) return false
  const { movedAt } = itemAt(game.race.racers, move.seat)
  const outlastsChange = move.type === 'race-claim' || move.type === 'try-again'
  return seenNumber >= movedAt && (outlastsChange || seenNumber >= game.race.changedAt)
}

export function makeRaceMove(before: RaceGame, move: DiceMove): DiceStep {
  const step = stepFrom(before)
  const race = { ...before.race, racers: before.race.racers.map((racer) => ({ ...racer })) }
  const game = Object.assign(step.game, { race })
  const isOver = before.stage.name === 'over'

  if (isRacerMove(move) && fits(before, move)) makeRacerMove(step, game, move)
  else if (move.type === 'roll' && isRolling(before)) roll(game)
  else if (move.type === 'move-on' && !isOver) moveOn(game)
  else if (move.type === 'end-early' && !isOver) endEarly(game)
  else throw new ImpossibleMove(`"${move.type}" is no move now, across screens`)

  if (isRolling(before) || isRolling(game)) game.race = freshRace(game)
  else if (game.stage.name !== before.stage.name || game.finds !== before.finds) noteChange(before, game)
  return step
}

function makeRacerMove(step: DiceStep, game: RaceGame, move: RacerMove): void {
  const racer = itemAt(game.race.racers, move.seat)
  racer.movedAt = game.moveNumber
  if (move.type === 'race-hint') racer.hintsAt = [...racer.hintsAt, game.moveNumber]
  else if (move.type === 'try-again') racer.wrongSum = null
  else if (move.type !== 'race-claim') racer.isDone = true
  else {
    // The record of a claim says whether its own seat had a hint.
    game.hintSteps = racer.hintsAt.length
    if (judgeClaim(step, move.seat, move.sum, move.places)) racer.wrongSum = move.sum
    else racer.hintsAt = []
    game.hintSteps = 0
  }
}

function moveOn(game: RaceGame): void {
  if (game.stage.name === 'open') endRound(game, true)
  else if (game.stage.name === 'round-over') nextRound(game)
  else rollFor(game, game.roller)
}

/** Rolls all that is left to roll. It does not count as the roller's own. */
function rollFor(game: RaceGame, roller: Seat): void {
  const tally = itemAt(game.tallies, roller)
  const { rolls } = tally
  const random = seededRandom(game.seed, game.moveNumber)
  if (game.stage.name !== 'roll-dice') roll(game, random)
  roll(game, random)
  tally.rolls = rolls
}

/** Those who had given up may look again, and a hint lasts for as long as its way does. */
function noteChange(before: RaceGame, game: RaceGame): void {
  const isHintTrue = game.stage.name === 'open' && waysLeft(game)[0]?.sum === waysLeft(before)[0]?.sum
  game.race.changedAt = game.moveNumber
  for (const racer of game.race.racers) {
    racer.isDone = false
    if (!isHintTrue) racer.hintsAt = []
  }
}
