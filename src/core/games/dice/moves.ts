import type { Evidence } from '../../learning/answer'
import { itemAt } from '../../lists'
import { ImpossibleMove, type Seat } from '../players'
import { seededRandom } from '../../random'
import { recordResponse, type TeamEvidence } from '../teams'
import { readClaim } from './claim'
import { factsUsed, type Claim } from './evidence'
import {
  diceSetOf,
  freePlaces,
  isCooperative,
  isLastRound,
  signsOf,
  targetIn,
  WAIT_AFTER_MISS_MS,
  type DiceGame,
  type DiceMove,
  type DicePosition,
  type DiceStage,
  type Setback,
} from './game'
import { gainsOf, HINT_STEPS, setbackOf, waysLeft } from './referee'
import { isPlayable, rollDice, type Roll } from './roll'

export interface DiceStep extends Evidence {
  game: DiceGame
  claims: Claim[]
  teams: TeamEvidence
}

const ROLLING: DiceStage['name'][] = ['roll-target', 'roll-dice', 'dead-roll']

const STAGES_FOR: Partial<Record<DiceMove['type'], DiceStage['name'][]>> = {
  roll: ROLLING,
  'real-roll': ROLLING,
  call: ['open'],
  pass: ['open'],
  claim: ['building'],
  'lose-call': ['building'],
  hint: ['open', 'building'],
  'give-up': ['open', 'building'],
  'carry-on': ['setback', 'round-over'],
  'end-early': [...ROLLING, 'open', 'building', 'setback', 'round-over'],
}

export function isRolling({ stage }: DicePosition): boolean {
  return ROLLING.includes(stage.name)
}

export function mayCall(game: DicePosition, seat: Seat, waitedMs: number): boolean {
  if (game.stage.name !== 'open' || !game.players[seat]) return false
  return game.options.inTurn ? seat === game.turn : seat !== game.waiting || waitedMs >= WAIT_AFTER_MISS_MS
}

/** The next state of a game, with what the move showed about each student. The given game is left as it was. */
export function makeDiceMove(before: DiceGame, move: DiceMove): DiceStep {
  const { stage } = before
  if (!STAGES_FOR[move.type]?.includes(stage.name))
    throw new ImpossibleMove(`"${move.type}" is no move during "${stage.name}"`)
  const step = stepFrom(before)
  const { game } = step

  if (move.type === 'roll') roll(game)
  else if (move.type === 'real-roll') land(game, move.roll)
  else if (move.type === 'call') call(game, move.seat, move.waitedMs)
  else if (move.type === 'pass') pass(game)
  else if (move.type === 'hint') game.hintSteps = Math.min(game.hintSteps + 1, HINT_STEPS)
  else if (move.type === 'give-up') endRound(game, true)
  else if (move.type === 'end-early') endEarly(game)
  else if (stage.name === 'setback') openCalls(game)
  else if (stage.name !== 'building') nextRound(game)
  else if (move.type === 'claim') claim(step, stage.caller, move.sum, move.places)
  else loseCall(step, stage.caller)
  return step
}

/** A copy of the game with the next move's number, for that move to change. */
export function stepFrom(before: DiceGame): DiceStep {
  const game = { ...before, moveNumber: before.moveNumber + 1, tallies: before.tallies.map((tally) => ({ ...tally })) }
  return { game, responses: [], help: [], claims: [], teams: { responses: [], claims: [] } }
}

export function roll(game: DiceGame, random = seededRandom(game.seed, game.moveNumber)): void {
  const set = diceSetOf(game.options)
  if (game.stage.name === 'roll-dice') return land(game, { ...game.roll, scoring: rollDice(set.scoring, random) })
  game.roll = { target: rollDice(set.target, random), scoring: [] }
  game.stage = { name: 'roll-dice' }
}

function land(game: DiceGame, dice: Roll): void {
  if (!isPlayable(diceSetOf(game.options), dice)) throw new ImpossibleMove('the dice cannot show that roll')
  game.roll = dice
  if (waysLeft(game).length === 0) {
    game.stage = { name: 'dead-roll' }
    return
  }
  itemAt(game.tallies, game.roller).rolls += 1
  openCalls(game)
}

/** A child who plays alone has nobody to call against. */
function openCalls(game: DiceGame): void {
  game.stage = game.players.length === 1 && !game.isAcrossScreens ? { name: 'building', caller: 0 } : { name: 'open' }
}

function call(game: DiceGame, seat: Seat, waitedMs: number): void {
  if (!mayCall(game, seat, waitedMs)) throw new ImpossibleMove(`seat ${seat} may not call now`)
  itemAt(game.tallies, seat).calls += 1
  game.stage = { name: 'building', caller: seat }
}

function pass(game: DiceGame): void {
  if (!game.options.inTurn) throw new ImpossibleMove('only a call in turn can be passed on')
  game.passes += 1
  game.turn = (game.turn + 1) % game.players.length
  if (game.passes >= game.players.length) endRound(game, true)
}

function finishCall(game: DiceGame, caller: Seat, mustWait: boolean): void {
  game.waiting = mustWait && !isCooperative(game.options.mode) ? caller : null
  game.turn = (caller + 1) % game.players.length
  game.passes = 0
}

function loseCall(step: DiceStep, caller: Seat): void {
  recordClaim(step, caller, { sum: null, diceUsed: 0, outcome: 'blank' })
  finishCall(step.game, caller, true)
  openCalls(step.game)
}

function claim(step: DiceStep, seat: Seat, sum: string, tapped: number[]): void {
  const setback = judgeClaim(step, seat, sum, tapped)
  finishCall(step.game, seat, setback !== null && setback !== 'repeat')
  if (setback) step.game.stage = { name: 'setback', seat, sum, setback }
}

/** Records a claim. A right one takes its dice, and any other gives its setback. */
export function judgeClaim(step: DiceStep, seat: Seat, sum: string, tapped: number[]): Setback | null {
  const { game } = step
  const free = freePlaces(game).sort((one, other) => Number(tapped.includes(other)) - Number(tapped.includes(one)))
  const reading = readClaim(sum, game.roll.scoring, free, signsOf(game.options))
  if (reading.fault) throw new ImpossibleMove(`"${sum}" cannot be claimed: ${reading.fault}`)
  const { places } = reading
  if (game.options.mode === 'senior' && places.length < free.length) throw new ImpossibleMove('every die must be used')

  const setback = setbackOf(game, reading)
  const outcome = setback === 'not-closer' ? 'wrong' : (setback ?? 'right')
  recordClaim(step, seat, { sum, diceUsed: places.length, outcome })
  if (setback) return setback

  const tally = itemAt(game.tallies, seat)
  tally.finds += 1
  tally.mostDice = Math.max(tally.mostDice, places.length)
  game.finds = [...game.finds, { seat, sum, places }]
  game.hintSteps = 0
  const isLast = waysLeft(game).length === 0
  if (isLast) endRound(game, false)
  else openCalls(game)

  // Any first senior claim leads, so only the closest possible shows that its multiplications were meant.
  if (isLast || game.options.mode !== 'senior') {
    for (const used of factsUsed(reading.steps)) recordResponse(step, seat, used)
  }
  return null
}

function recordClaim(
  { game, claims, teams }: DiceStep,
  seat: Seat,
  details: Pick<Claim, 'sum' | 'diceUsed' | 'outcome'>,
): void {
  const player = itemAt(game.players, seat)
  if (player.kind === 'team')
    teams.claims.push({ seat, target: targetIn(game), sum: details.sum, outcome: details.outcome })
  if (player.kind !== 'student') return
  claims.push({
    ...details,
    studentId: player.studentId,
    mode: game.options.mode,
    multiply: signsOf(game.options) !== 'add',
    roll: game.roll,
    free: freePlaces(game).map((place) => itemAt(game.roll.scoring, place)),
    hinted: game.hintSteps > 0,
  })
}

export function endRound(game: DiceGame, givenUp: boolean): void {
  game.scores = gainsOf(game).map((gain, seat) => gain + itemAt(game.scores, seat))
  game.stage = { name: 'round-over', givenUp }
}

export function nextRound(game: DiceGame): void {
  if (isLastRound(game)) {
    game.stage = { name: 'over' }
    return
  }
  const roller = (game.roller + 1) % game.players.length
  const fresh = { roll: { target: [], scoring: [] }, finds: [], waiting: null, passes: 0, hintSteps: 0 }
  Object.assign(game, { ...fresh, roller, turn: roller, stage: { name: 'roll-target' } } satisfies Partial<DiceGame>)
}

/** Dice already kept still score. */
export function endEarly(game: DiceGame): void {
  if (game.stage.name !== 'round-over') endRound(game, true)
  game.stage = { name: 'over' }
}
