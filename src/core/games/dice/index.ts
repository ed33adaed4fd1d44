import type { z } from 'zod'
import type { Deal } from '../deal'
import { isChild, type Seat } from '../players'
import type { Pace, Rules, TimedMove } from '../rules'
import { isTeamGame } from '../teams'
import { computerPlan } from './computer'
import { diceFinishers } from './finish'
import { newDiceGame, WAIT_AFTER_MISS_MS, type DiceGame, type DiceMove, type DiceOptions } from './game'
import { makeDiceMove, mayCall } from './moves'
import { replayDice } from './replay'
import { diceCase, diceChoices, diceGame, diceMove, diceOptions } from './schema'
import { callMsOf, diceView, waitedMsAt, type DiceView } from './view'

type Choices = z.output<typeof diceChoices>

/** A lesson is about the tables, and a whole class cannot race for one keyboard. */
const IN_A_LESSON: Partial<DiceOptions> = { multiply: true, inTurn: true }

function deal({ players, starter, seed, options, choices, hasTimeLimits }: Deal<DiceOptions, Choices>): DiceGame {
  const chosen: DiceOptions = { ...options, mode: 'race', ...(choices ?? (isTeamGame(players) ? IN_A_LESSON : {})) }
  // A computer that calls after so many seconds is a time limit too, so where those are off the call goes in turn.
  const inTurn = chosen.inTurn || (!hasTimeLimits && !players.every(isChild))
  return newDiceGame(players, starter, { ...chosen, inTurn }, seed)
}

function whoseMove(game: DiceGame, move: DiceMove, pace: Pace): Seat | 'anyone' | null {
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
  const afterMs = callMsOf(game, pace)
  const limit = game.stage.name === 'building' && afterMs !== null ? { afterMs, limitFor: game.stage.caller } : null
  return computerPlan(game) ?? (limit && { move: { type: 'lose-call' }, ...limit })
}

export const dice: Rules<DiceGame, DiceMove, DiceView, DiceOptions, Choices> = {
  title: 'Target Dice',
  schemas: { state: diceGame, move: diceMove, options: diceOptions, choices: diceChoices },
  defaultOptions: { mode: 'race', multiply: false, trackLength: 7, inTurn: false, callSeconds: 10 },
  fewestFacts: 0,

  deal,
  whoseMove,
  move: makeDiceMove,
  view: (game, _seat, pace) => diceView(game, pace),
  announced: ['roll', 'real-roll', 'call', 'claim', 'lose-call'],
  finishers: diceFinishers,

  timedMove,
  waitMs: ({ stage, waiting }) => (stage.name === 'open' && waiting !== null ? WAIT_AFTER_MISS_MS : null),
  replay: (recorded) => replayDice(diceCase.parse(recorded)),
}
