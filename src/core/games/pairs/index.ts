import type { z } from 'zod'
import { TooFewFacts, type Deal } from '../deal'
import { studentIdsOf } from '../players'
import type { Rules } from '../rules'
import { computerMove } from './computer'
import { deckLengths, MIN_FACTS, toppedUp } from './deck'
import { pairsFinishers } from './finish'
import { actorOf, newGame, type Move, type PairsGame, type PairsOptions } from './game'
import { makeMove } from './moves'
import { replayPairs } from './replay'
import { pairsCase, pairsChoices, pairsGame, pairsMove, pairsOptions } from './schema'
import { playerView, tableView, type PairsView } from './view'

type Choices = z.output<typeof pairsChoices>

/** Long enough for a slow reader to take in the play before. */
const READING_MS = 2600
const OPENING_MS = 1200

function deal({ players, starter, seed, options, choices, shared, wanted, needsOf }: Deal<PairsOptions, Choices>) {
  // The teacher may give teams any facts, but a child is dealt none from outside their own set.
  const allowed = [...new Set([...shared, ...(studentIdsOf(players).length > 0 ? [] : wanted)])]
  const needOf = needsOf(allowed)
  const facts = wanted.length > 0 ? toppedUp(wanted, allowed, needOf) : allowed
  const lengths = deckLengths(facts.length, players.length)
  const length = lengths.find(({ name }) => (choices ? name === choices.length : name !== 'full')) ?? lengths[0]
  if (!length) throw new TooFewFacts(facts.length)
  return newGame({ players, starter, options, facts, length, needOf, seed })
}

export const pairs: Rules<PairsGame, Move, PairsView, PairsOptions, Choices> = {
  title: 'River Pairs',
  schemas: { state: pairsGame, move: pairsMove, options: pairsOptions, choices: pairsChoices },
  defaultOptions: { checker: true, keepEveryoneIn: false },
  fewestFacts: MIN_FACTS,

  deal,
  whoseMove: actorOf,
  move: makeMove,
  view: (game, seat, { hasTimeLimits }) => ({
    ...(seat === null ? tableView(game) : playerView(game, seat)),
    moveNumber: game.moveNumber,
    computersWaitForPress: !hasTimeLimits,
  }),
  announced: ['lay', 'ask', 'judge'],
  finishers: pairsFinishers,

  timedMove(game, { hasTimeLimits }) {
    const move = computerMove(game)
    const afterMs = move?.type === 'ready' ? OPENING_MS : READING_MS
    return move && { move, afterMs: hasTimeLimits ? afterMs : null, canHurry: true }
  },
  curtain: {
    seatsBehind: (game) => (game.stage.name === 'check' ? [] : [actorOf(game) ?? []].flat()),
    // Everyone looks up to see cards that are put down.
    closesAfter: ({ type }, { heard }) => (type === 'lay' || type === 'ask') && Boolean(heard.at(-1)?.shown),
  },
  replay: (recorded) => replayPairs(pairsCase.parse(recorded)),
}
