import type { FactKey } from '../../src/core/facts/fact'
import type { Score } from '../../src/core/learning/fact-summary'
import { PredictorMemory } from '../../src/core/learning/predictor/memory'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { DAY_MS } from '../../src/main/server/local-day'
import { SimulatedChild, type Population } from './child'
import { leitnerChooser, ourChooser, randomChooser, type Chooser } from './choosers'

export interface Trial {
  population: Population
  facts: FactKey[]
  questionsASitting: number
  childCount: number
  seed: number
}

/** One child's way to knowing the set. */
export interface Course {
  sittings: Score[]
  isKnown: boolean
}

export const BASELINES = ['Leitner boxes', 'Random'] as const
export type Method = 'Tablebrook' | (typeof BASELINES)[number]

/** The set is known when the child would recall this share of it on the morning after a sitting. */
export const KNOWN_SHARE = 0.95
export const MOST_SITTINGS = 150

/** Each class has a predictor of its own, so that a larger trial does not give it more to learn from. */
const CLASS_SIZE = 30

const FIRST_MONDAY_MS = Date.parse('2026-01-05T09:00:00Z')
const QUESTION_MS = 10_000

/** Every method gets the same children. Those of a class come one after another, and it starts with no history. */
export function runTrial({ population, facts, questionsASitting, childCount, seed }: Trial, method: Method): Course[] {
  let predictor = new PredictorMemory()
  return range(1, childCount).map((number) => {
    if (number % CLASS_SIZE === 1) predictor = new PredictorMemory()
    const child = new SimulatedChild(population, facts, seededRandom(seed, number))
    const random = seededRandom(seed, -number)
    const chooser = {
      Tablebrook: () => ourChooser(facts, random, predictor, String(number)),
      'Leitner boxes': () => leitnerChooser(facts),
      Random: () => randomChooser(facts, random),
    }[method]()
    return runCourse(child, chooser, questionsASitting)
  })
}

/** One sitting on each school day. */
function runCourse(child: SimulatedChild, chooser: Chooser, questionsASitting: number): Course {
  const course: Course = { sittings: [], isKnown: false }
  for (let sitting = 0; sitting < MOST_SITTINGS && !course.isKnown; sitting += 1) {
    const dayNumber = sitting + 2 * Math.floor(sitting / 5)
    const startMs = FIRST_MONDAY_MS + dayNumber * DAY_MS
    const day = new Date(startMs).toISOString().slice(0, 10)
    const score = { right: 0, outOf: questionsASitting }
    for (let turn = 0; turn < questionsASitting; turn += 1) {
      chooser({ timeMs: startMs + turn * QUESTION_MS, day, dayNumber }, (question) => {
        const reply = child.answer(question)
        score.right += Number(reply.isRight)
        return reply
      })
    }
    course.sittings.push(score)
    child.sleep(1)
    course.isKnown = child.shareKnown() >= KNOWN_SHARE
    if (sitting % 5 === 4) child.sleep(2)
  }
  return course
}
