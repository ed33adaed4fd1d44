import type { z } from 'zod'
import type { Deal } from '../deal'
import { isChild, type Seat } from '../players'
import type { Pace, Rules, TimedMove } from '../rules'
import { isTeamGame } from '../teams'
import { computerPlan } from './computer'
import { diceFinishers } from './finish'
import { newDiceGame, WAIT_AFTER_MISS_MS, type DiceGame, type DiceMove, type DiceOptions } from './game'
import { makeDiceMove, mayCall } from './moves'
import { acrossScreens, isRace, makeRaceMove, stillStands } from './race'
import { cooldownMs, timedRaceMove, whoseRaceMove } from './race-pacing'
import { replayDice } from './replay'
import { diceCase, diceChoices, diceGame, diceMove, diceOptions } from './schema'
import { callMsOf, diceView, waitedMsAt, type DiceView } from './view'

type Choices = z.output<typeof diceChoices>

/** A lesson is about the tables, and a whole class cannot race for one keyboard. */
const IN_A_LESSON: Partial<DiceOptions> = { multiply: true, inTurn: true }

function deal(order: Deal<DiceOptions, Choices>): DiceGame {
  const { players, starter, seed, options, choices, hasTimeLimits } = order
  if (order.isAcrossScreens) return acrossScreens(newDiceGame(players, starter, options, seed))
  const chosen: DiceOptions = { ...options, mode: 'race', ...(choices ?? (isTeamGame(players) ? IN_A_LESSON : {})) }
  // A computer that calls after so many seconds is a time limit too, so where those are off the call goes in turn.
  const inTurn = chosen.inTurn || (!hasTimeLimits && !players.every(isChild))
  return newDiceGame(players, starter, { ...chosen, inTurn }, seed)
}

function whoseMove(game: DiceGame, move: DiceMove, pace: Pace): Seat | 'anyone' | null {
  if (isRace(game)) return whoseRaceMove(game, move, pace)
  const { stage, players, roller } = game
  if (move.type === 'call') return mayCall(game, move.seat, waitedMsAt(pace)) ? move.seat : null
  if (move.type === 'pass') return game.turn
  if (move.type === 'roll') return roller
  // A computer has no hands to throw real dice with.
  if (move.type === 'real-roll') return isChild(players[roller]) ? roller : 'anyone'
  if (stage.name === 'building') return stage.caller
  return stage.name === 'setback' ? stage.seat : 'anyone'
}

function timedMove(game: DiceGame, pace: Pace): TimedMove<DiceMove> | null {
  if (isRace(game)) return timedRaceMove(game, pace)
  const afterMs = callMsOf(game, pace)
  const limit = game.stage.name === 'building' && afterMs !== null ? { afterMs, limitFor: game.stage.caller } : null
  return computerPlan(game) ?? (limit && { move: { type: 'lose-call' }, ...limit })
}

export const dice: Rules<DiceGame, DiceMove, DiceView, DiceOptions, Choices> = {
  title: 'Target Dice',
  schemas: { state: diceGame, move: diceMove, options: diceOptions, choices: diceChoices },
  defaultOptions: { mode: 'race', multiply: false, trackLength: 7, inTurn: false, callSeconds: 10 },
  fewestFacts: 0,
  hasTeamsAtTables: true,

  deal,
  whoseMove,
  stillStands: (game, move, seenNumber) => isRace(game) && stillStands(game, move, seenNumber),
  move: (game, move) => (isRace(game) ? makeRaceMove(game, move) : makeDiceMove(game, move)),
  view: diceView,
  announced: ['roll', 'real-roll', 'call', 'claim', 'lose-call', 'move-on'],
  finishers: diceFinishers,

  timedMove,
  waitMs: ({ stage, waiting }) => (stage.name === 'open' && waiting !== null ? WAIT_AFTER_MISS_MS : null),
  cooldownMs: (game) => (isRace(game) ? cooldownMs(game) : null),
  replay: (recorded) => replayDice(diceCase.parse(recorded)),
}
