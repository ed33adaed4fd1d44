import { factOf, keyOf, type FactKey } from '../../src/core/facts/fact'
import type { Question } from '../../src/core/learning/practice/sitting'
import { sumOf } from '../../src/core/lists'
import type { Random } from '../../src/core/random'
import type { Clock, Memory, Mind, Span } from './memories'

/** Each child's own figures are drawn evenly from these spans. */
export interface Population {
  mind: Mind
  /** The share of the set that is known at the start, mostly the smaller facts. */
  knownAtStart: Span
  /** How long an answer that was just seen stays in the ear. */
  echoSeconds: Span
  slip: Span
}

export interface Reply {
  isRight: boolean
  firstKeyMs: number
}

const QUESTION_SECONDS = 8
const CORRECTION_SECONDS = 8
/** A missing factor is a little harder than a result. */
const REVERSE_POWER = 1.3

/** A made-up child, who learns and forgets. */
export class SimulatedChild {
  private readonly facts = new Map<FactKey, { memory: Memory; lastSecond: number }>()
  private readonly clock: Clock = { nights: 0, seconds: 0 }
  private readonly traits: { echoSeconds: number; slip: number; quickestMs: number }
  private readonly random: Random

  constructor({ mind, knownAtStart, echoSeconds, slip }: Population, set: readonly FactKey[], random: Random) {
    const within = ([least, most]: Span) => least + random() * (most - least)
    this.random = random
    this.traits = { echoSeconds: within(echoSeconds), slip: within(slip), quickestMs: within([1000, 2500]) }

    const memoryFor = mind(within)
    const knownCount = within(knownAtStart) * set.length
    set
      .map((fact) => ({ fact, burden: burdenOf(fact) + within([-0.3, 0.3]) }))
      .sort((one, other) => one.burden - other.burden)
      .forEach(({ fact, burden }, rank) => {
        const headStart = within(rank < knownCount ? [1.6, 4] : [0, 0.8])
        this.facts.set(fact, { memory: memoryFor({ headStart, hardness: 0.7 + 0.6 * burden }), lastSecond: -Infinity })
      })
  }

  /** A wrong answer is corrected on the spot. */
  answer({ kind, fact }: Pick<Question, 'kind' | 'fact'>): Reply {
    const { clock, traits, random } = this
    const own = this.facts.get(keyOf(fact))
    if (!own) throw new RangeError(`${keyOf(fact)} is not in this child's set`)
    clock.seconds += QUESTION_SECONDS
    const echo = Math.exp((own.lastSecond - clock.seconds) / traits.echoSeconds)
    const ease = 1 - (1 - own.memory.recallAt(clock)) * (1 - echo)
    const isRight = random() < ease ** (kind === 'reverse' ? REVERSE_POWER : 1) * (1 - traits.slip)

    if (!isRight) clock.seconds += CORRECTION_SECONDS
    own.memory.meet(clock, isRight, ease)
    own.lastSecond = clock.seconds
    // A shaky fact takes up to three times as long, but chance alone can halve or double any one time.
    return { isRight, firstKeyMs: traits.quickestMs * (3 - 2 * ease) * 2 ** (2 * random() - 1) }
  }

  sleep(nights: number): void {
    this.clock.nights += nights
    for (const own of this.facts.values()) own.lastSecond = -Infinity
  }

  /** The share of the set that the child would recall after a sleep, slips aside. No chooser is told this. */
  shareKnown(): number {
    return sumOf([...this.facts.values()], ({ memory }) => memory.recallAt(this.clock)) / this.facts.size
  }
}

/** From about 0 to 1: how far a child would count, who counts in twos, fives and tens with ease. */
function burdenOf(key: FactKey): number {
  const { a, b } = factOf(key)
  const hasEasyCount = [a, b].some((factor) => [0, 1, 2, 5, 10].includes(factor))
  return (a + b) / (hasEasyCount ? 50 : 18)
}
