import { eitherWayRound, factOf, keyOf, productOf, type Fact, type FactKey } from '../facts/fact'
import { pick, shuffled, type Random } from '../random'
import type { Response } from './answer'

/** What sets a made-up child apart. */
export type Quirk = 'adds' | 'swaps' | 'mixes-up' | 'slow' | 'able'

const MIXED_UP = { fact: '7x8', given: 54 } as const

/** Made-up games for one made-up child, oldest first. The child finds larger facts harder and slowly learns them. */
export function simulateGames(
  facts: readonly FactKey[],
  gameCount: number,
  random: Random,
  quirk?: Quirk,
): Response[][] {
  const skill = random() * 2 + (quirk === 'able' || quirk === 'slow' ? 5 : 0)
  const timesSeen = new Map<FactKey, number>()
  const hardFacts = shuffled(
    facts.filter((key) => madeUpDifficultyOf(factOf(key)) > 1),
    random,
  )
  const stickyFacts = quirk === 'mixes-up' ? [MIXED_UP.fact] : hardFacts.slice(0, quirk ? 0 : 2)

  function respond(fact: Fact): Response {
    const key = keyOf(fact)
    const seen = timesSeen.get(key) ?? 0
    timesSeen.set(key, seen + 1)
    const strength = stickyFacts.includes(key) ? -1 : 1.3 + skill + 0.25 * seen - madeUpDifficultyOf(fact)
    const isRight = random() < 1 / (1 + Math.exp(-strength))
    const result = productOf(fact)
    const believed = isRight ? result : wrongNumberFor(fact, random, quirk)
    const outcome = isRight ? 'right' : 'wrong'

    const way = random()
    if (way < 0.08) return { kind: 'judge', fact, shown: result, given: String(isRight), outcome }
    if (believed === null) return { kind: 'recall', fact, shown: null, given: null, outcome: 'dont-know' }
    return { kind: 'recall', fact, shown: null, given: String(believed), outcome }
  }

  return Array.from({ length: gameCount }, () =>
    shuffled(facts, random)
      .slice(0, 16 + Math.floor(random() * 8))
      .map((key) => respond(eitherWayRound(key, random))),
  )
}

/** Null is "I don't know". */
function wrongNumberFor(fact: Fact, random: Random, quirk?: Quirk): number | null {
  const { a, b } = fact
  const result = productOf(fact)
  const swapped = Number([...String(result)].reverse().join(''))
  const usual = { adds: a + b, swaps: swapped, 'mixes-up': keyOf(fact) === MIXED_UP.fact ? MIXED_UP.given : null }
  const habit = quirk && quirk in usual && random() < 0.9 ? usual[quirk as keyof typeof usual] : null
  const given =
    habit ?? pick([result + a, result - b, result + 1, result - 2, result + 10, result + 13, null, null], random)
  return given === result ? null : given
}

function madeUpDifficultyOf(fact: Fact): number {
  const hasEasyTable = [fact.a, fact.b].some((factor) => [0, 1, 2, 5, 10].includes(factor))
  return hasEasyTable ? productOf(fact) / 150 : 0.4 + productOf(fact) / 32
}
