import { randomUUID } from 'node:crypto'
import { byEase, difficultyOf } from '../../../core/facts/difficulty'
import { eitherWayRound, productOf, type Fact } from '../../../core/facts/fact'
import { DEFAULT_FACT_SET, factsIn, type FactSet } from '../../../core/facts/fact-set'
import type { Quirk } from '../../../core/learning/simulation'
import { recallOf, responseTo } from '../../../core/learning/typed-response'
import { pick, seededRandom, shuffled, type Random } from '../../../core/random'
import type { Store } from '../database/store'
import { localDay } from '../local-day'
import { appendAnswer } from '../log/answers'

export const SAMPLE_DECK: FactSet = { ...DEFAULT_FACT_SET, withDivision: true }

const SEED = 11
const LESSONS = 6
/** Most of the class has reached only the easier divisions. */
const USUAL_REACH = 28
const QUESTIONS = { usual: 12, able: 24 }

interface SampleChild {
  studentId: string
  place: number
  attended: readonly number[]
  quirk: Quirk | undefined
}

/** The class has begun dividing in its last few lessons. The child who adds for × subtracts for ÷. */
export function addSampleDivisions(store: Store, { studentId, place, attended, quirk }: SampleChild): void {
  const random = seededRandom(SEED, place)
  const isAble = quirk === 'able'
  const facts = factsIn(SAMPLE_DECK, 'divide')
    .sort(byEase)
    .slice(0, isAble ? undefined : USUAL_REACH)
  const pcId = randomUUID()
  let sequence = 0
  for (const lessonMs of attended.slice(-LESSONS)) {
    const sittingId = randomUUID()
    const asked = shuffled(facts, random).slice(0, isAble ? QUESTIONS.able : QUESTIONS.usual)
    for (const [turn, key] of asked.entries()) {
      const fact = eitherWayRound(key, random)
      const timeMs = lessonMs + 3 * 3_600_000 + place * 180_000 + turn * 7000
      const firstKeyMs = Math.round(1300 + random() * 2400 + (quirk === 'slow' ? 4000 : 0))
      appendAnswer(store, {
        ...responseTo(recallOf(fact), givenFor(fact, quirk, random)),
        ...{ id: randomUUID(), pcId, sequence: (sequence += 1), studentId, sittingId, gameId: null },
        ...{ timeMs, day: localDay(timeMs), activity: 'sample', assisted: false, inSet: true },
        ...{ firstKeyMs, totalMs: firstKeyMs + 700 },
      })
    }
  }
}

function givenFor(fact: Fact, quirk: Quirk | undefined, random: Random): number | 'dont-know' {
  const { a, b } = fact
  if (quirk === 'adds' && random() < 0.25) return productOf(fact) - a
  const risk = quirk === 'able' || quirk === 'slow' ? 0.02 : 0.02 + difficultyOf(fact) ** 2 / 70
  return random() < risk ? pick([b + 1, b - 1, b + 2, b + 3, a, 'dont-know'] as const, random) : b
}
