import type { z } from 'zod'
import { TooFewFacts, type Deal } from '../deal'
import { studentIdsOf } from '../players'
import type { Rules } from '../rules'
import { deckLengths, MIN_FACTS, toppedUp } from './deck'
import { pairsFinishers } from './finish'
import { awaitedIn, newGame, type Move, type PairsGame, type PairsOptions } from './game'
import { makeMove } from './moves'
import { stillStands, timedMove, whoseMove } from './pacing'
import { replayPairs } from './replay'
import { pairsCase, pairsChoices, pairsGame, pairsMove, pairsOptions } from './schema'
import { playerView, tableView, type PairsView } from './view'

type Choices = z.output<typeof pairsChoices>

function deal(order: Deal<PairsOptions, Choices>): PairsGame {
  const { players, starter, seed, options, choices, shared, wanted, needsOf, isAcrossScreens } = order
  // The teacher may give teams any facts, but a child is dealt none from outside their own set.
  const allowed = [...new Set([...shared, ...(studentIdsOf(players).length > 0 ? [] : wanted)])]
  const needOf = needsOf(allowed)
  const facts = wanted.length > 0 ? toppedUp(wanted, allowed, needOf) : allowed
  const lengths = deckLengths(facts.length, players.length)
  const length = lengths.find(({ name }) => (choices ? name === choices.length : name !== 'full')) ?? lengths[0]
  if (!length) throw new TooFewFacts(facts.length)
  const game = newGame({ players, starter, options, facts, length, needOf, seed })
  return isAcrossScreens ? { ...game, isAcrossScreens } : game
}

export const pairs: Rules<PairsGame, Move, PairsView, PairsOptions, Choices> = {
  title: 'River Pairs',
  schemas: { state: pairsGame, move: pairsMove, options: pairsOptions, choices: pairsChoices },
  defaultOptions: { checker: true, keepEveryoneIn: false },
  fewestFacts: MIN_FACTS,

  deal,
  whoseMove,
  stillStands,
  move: makeMove,
  view: (game, seat, { hasTimeLimits, away }) => ({
    ...(seat === null ? tableView(game) : playerView(game, seat)),
    moveNumber: game.moveNumber,
    computersWaitForPress: !hasTimeLimits,
    away,
  }),
  announced: ['lay', 'ask', 'reply', 'judge', 'move-on'],
  finishers: pairsFinishers,

  timedMove,
  curtain: {
    seatsBehind: (game) => (game.stage.name === 'check' || game.stage.name === 'all-check' ? [] : awaitedIn(game)),
    // Everyone looks up to see cards that are put down.
    closesAfter: ({ type }, { heard, stage }) =>
      ['lay', 'ask', 'reply'].includes(type) && stage.name !== 'asked' && Boolean(heard.at(-1)?.shown),
  },
  replay: (recorded) => replayPairs(pairsCase.parse(recorded)),
}
