import { factOf, keyOf, productOf, turnedRound, type Fact, type FactKey } from '../facts/fact'
import { pick, shuffled, type Random } from '../random'
import type { Response } from './answer'

/** Made-up games for one made-up child, oldest first. The child finds larger facts harder and slowly learns them. */
export function simulateGames(facts: readonly FactKey[], gameCount: number, random: Random): Response[][] {
  const skill = random() * 2.6 - 0.4
  const timesSeen = new Map<FactKey, number>()
  const stickyFacts = shuffled(
    facts.filter((key) => difficultyOf(factOf(key)) > 1),
    random,
  ).slice(0, 2)

  function respond(fact: Fact): Response {
    const key = keyOf(fact)
    const seen = timesSeen.get(key) ?? 0
    timesSeen.set(key, seen + 1)
    const strength = stickyFacts.includes(key) ? -0.5 : 1.3 + skill + 0.35 * seen - difficultyOf(fact)
    const isRight = random() < 1 / (1 + Math.exp(-strength))
    const result = productOf(fact)
    const believed = isRight ? result : result + pick([fact.a, -fact.a, fact.b, -fact.b, 1, -1], random)
    const outcome = isRight ? 'right' : 'wrong'

    const way = random()
    if (way < 0.12) return { kind: 'judge', fact, shown: result, given: String(isRight), outcome }
    if (!isRight && way > 0.85) return { kind: 'recall', fact, shown: null, given: null, outcome: 'dont-know' }
    return { kind: 'recall', fact, shown: null, given: String(believed), outcome }
  }

  return Array.from({ length: gameCount }, () =>
    shuffled(facts, random)
      .slice(0, 9 + Math.floor(random() * 6))
      .map((key) => respond(random() < 0.5 ? factOf(key) : turnedRound(factOf(key)))),
  )
}

function difficultyOf(fact: Fact): number {
  const hasEasyTable = [fact.a, fact.b].some((factor) => [0, 1, 2, 5, 10].includes(factor))
  return hasEasyTable ? productOf(fact) / 150 : 0.4 + productOf(fact) / 32
}
