import { itemAt } from '../../lists'
import type { Reading } from './claim'
import { freePlaces, targetIn, type DicePosition, type Setback } from './game'
import { approachesTo, approachOf, type Approach } from './senior'
import { waysToMake, wayWithMostDice, type Way } from './solver'
import { parseSum, signsIn, tokensOf, writeSum, type Sign } from './sum'
import { isSameWay, wayOf } from './way'

export const HINT_STEPS = 3

/** Every way on the whole roll, found or not. */
export function allWays(game: DicePosition): Way[] {
  return waysToMake(targetIn(game), game.roll.scoring, game.options.multiply)
}

/** In senior play, the claim to beat. */
function leadingApproach(game: DicePosition): Approach | null {
  const leader = game.finds.at(-1)
  return leader ? approachOf(leader.sum, targetIn(game)) : null
}

/** The sums that could still be claimed, with the one to hint at first. The round ends when there are none. */
export function waysLeft(game: DicePosition): Way[] {
  const { options, roll, finds } = game
  switch (options.mode) {
    case 'race':
      return waysToMake(
        targetIn(game),
        freePlaces(game).map((place) => itemAt(roll.scoring, place)),
        options.multiply,
      )
    case 'together': {
      const found = new Set(finds.map(({ sum }) => wayOf(parseSum(sum) ?? 0)))
      return allWays(game).filter(({ sum }) => !found.has(sum))
    }
    case 'practice':
      return allWays(game).filter(({ dice }) => !finds.some(({ places }) => places.length === dice.length))
    case 'senior': {
      const leading = leadingApproach(game)
      return approachesTo(targetIn(game), roll.scoring)
        .filter(({ distance }) => !leading || distance.lt(leading.distance))
        .map(({ sum }) => ({ sum, dice: roll.scoring }))
    }
  }
}

/** Null for a claim that stands. */
export function setbackOf(game: DicePosition, claim: Extract<Reading, { fault: null }>): Setback | null {
  const { options, finds } = game
  const distance = claim.value.sub(targetIn(game)).abs()
  if (options.mode === 'senior') return leadingApproach(game)?.distance.lte(distance) ? 'not-closer' : null
  if (!distance.equals(0)) return 'wrong'

  if (options.mode === 'together' && finds.some(({ sum }) => isSameWay(sum, writeSum(claim.sum)))) return 'repeat'
  return options.mode === 'practice' && finds.some(({ places }) => places.length === claim.places.length)
    ? 'repeat'
    : null
}

export type DiceHint =
  | { step: 'count'; count: number }
  | { step: 'dice'; dice: number[] }
  /** In senior play all three dice are used, so the first two steps give the value and the signs. */
  | { step: 'value'; value: string }
  | { step: 'signs'; signs: Sign[] }
  | { step: 'start'; start: string }

/** The steps given so far, each saying a little more about one way. */
export function hintsGiven(game: DicePosition): DiceHint[] {
  const [way] = game.hintSteps > 0 ? waysLeft(game) : []
  if (!way) return []
  const tokens = tokensOf(way.sum)
  // All but the last die, which leaves the child something to finish.
  const start: DiceHint = {
    step: 'start',
    start: tokens
      .slice(
        0,
        tokens.findLastIndex((token) => /\d/.test(token)),
      )
      .join(''),
  }
  const hints: DiceHint[] =
    game.options.mode === 'senior'
      ? [
          { step: 'value', value: approachOf(way.sum, 0)?.value.toFraction() ?? '' },
          { step: 'signs', signs: signsIn(parseSum(way.sum) ?? 0) },
        ]
      : [
          { step: 'count', count: way.dice.length },
          { step: 'dice', dice: way.dice.toSorted() },
        ]
  return (way.dice.length > 1 ? [...hints, start] : hints).slice(0, game.hintSteps)
}

export function hasAnotherHint(game: DicePosition): boolean {
  return hintsGiven({ ...game, hintSteps: game.hintSteps + 1 }).length > game.hintSteps
}

/** After a round of the race: a way that uses more dice than any claim did, if there was one. */
export function wayWithMoreDice(game: DicePosition): Way | null {
  const best = wayWithMostDice(allWays(game))
  return best && game.finds.every(({ places }) => places.length < best.dice.length) ? best : null
}

/** What this round adds to each player's score. */
export function gainsOf({ options, players, finds }: DicePosition): number[] {
  return players.map((_, seat) => {
    const own = finds.filter((find) => find.seat === seat)
    if (options.mode === 'senior') return Number(finds.at(-1)?.seat === seat)
    return options.mode === 'race' ? own.flatMap(({ places }) => places).length : own.length
  })
}
