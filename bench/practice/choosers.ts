import { byEase } from '../../src/core/facts/difficulty'
import { factOf, keyOf, type FactKey } from '../../src/core/facts/fact'
import { summarise, type FactSummary, type Summable } from '../../src/core/learning/fact-summary'
import { knowledgeFrom } from '../../src/core/learning/practice/knowledge'
import { nextQuestion } from '../../src/core/learning/practice/next-question'
import { afterAnswer, startSitting, type Question } from '../../src/core/learning/practice/sitting'
import type { PredictorMemory } from '../../src/core/learning/predictor/memory'
import { itemAt } from '../../src/core/lists'
import { pick, type Random } from '../../src/core/random'
import type { Reply } from './child'

export interface Moment {
  timeMs: number
  day: string
  /** Days since the child began. */
  dayNumber: number
}

/** Puts a question to the child. */
export type Ask = (question: Pick<Question, 'kind' | 'fact'>) => Reply

/** Chooses one question, asks it, and takes note of the answer. */
export type Chooser = (now: Moment, ask: Ask) => void

/** The app's own choice, from its own predictor and summaries, with only the database left out. */
export function ourChooser(facts: FactKey[], random: Random, predictor: PredictorMemory, studentId: string): Chooser {
  const histories = new Map<FactKey, Summable[]>()
  const summaries = new Map<FactKey, FactSummary>()
  const correctedOn = new Map<FactKey, string>()
  let sitting = startSitting({ isPlacement: true, seed: 0 })
  let sittingDay: string | null = null

  return ({ timeMs, day }, ask) => {
    if (day !== sittingDay) sitting = startSitting({ isPlacement: !sittingDay, seed: Math.floor(random() * 2 ** 31) })
    sittingDay = day
    const outlooks = predictor.outlooksOf(studentId, facts, { timeMs, day })
    const knowledge = outlooks.map((outlook) => knowledgeFrom(outlook, summaries.get(outlook.fact)))
    const question = nextQuestion(sitting, knowledge, day)
    const { isRight, firstKeyMs } = ask(question)
    const outcome = isRight ? 'right' : 'wrong'
    sitting = afterAnswer(sitting, question, outcome)

    const fact = keyOf(question.fact)
    const answer = { ...question, outcome, timeMs, day, shown: null, assisted: correctedOn.get(fact) === day } as const
    if (outcome === 'wrong') correctedOn.set(fact, day)
    predictor.learn(studentId, { ...answer, firstKeyMs, totalMs: null })
    const history = [...(histories.get(fact) ?? []), { ...answer, given: null, gameId: null, inSet: true }]
    histories.set(fact, history)
    summaries.set(fact, summarise(fact, history))
  }
}

/** Any fact but the one just asked. */
export function randomChooser(facts: FactKey[], random: Random): Chooser {
  let last: FactKey | null = null
  return (_, ask) => {
    last = pick(
      facts.filter((fact) => fact !== last),
      random,
    )
    ask({ kind: 'recall', fact: factOf(last) })
  }
}

const BOX_DAYS = [1, 2, 4, 8, 16]
const CARDS_BEFORE_A_RETRY = 4

/**
 * Five boxes, seen after 1, 2, 4, 8 and 16 days. A right card moves up one, and a missed one goes to the first box and
 * is tried again in the same sitting. Due cards come first, from the lowest box; then new ones, easiest first; and time
 * left over goes to the cards that are due soonest.
 */
export function leitnerChooser(facts: FactKey[]): Chooser {
  const unseen = facts.toSorted(byEase)
  const cards = unseen.map((fact) => ({ fact, box: 0, isNew: true, isMissed: false, lastDay: -1, lastTurn: -Infinity }))
  type Card = (typeof cards)[number]
  const dueDayOf = ({ lastDay, box }: Card) => lastDay + itemAt(BOX_DAYS, box)
  let turn = 0

  return ({ dayNumber }, ask) => {
    const ready = cards.filter(({ lastTurn }) => turn - lastTurn > CARDS_BEFORE_A_RETRY)
    const seen = ready.filter(({ isNew }) => !isNew).sort((one, other) => one.lastTurn - other.lastTurn)
    const card =
      seen.find(({ isMissed }) => isMissed) ??
      seen.filter((one) => dueDayOf(one) <= dayNumber).sort((one, other) => one.box - other.box)[0] ??
      ready.find(({ isNew }) => isNew) ??
      itemAt(
        seen.sort(
          (one, other) =>
            Number(one.lastDay === dayNumber) - Number(other.lastDay === dayNumber) || dueDayOf(one) - dueDayOf(other),
        ),
        0,
      )

    const { isRight } = ask({ kind: 'recall', fact: factOf(card.fact) })
    // A card moves up at most once a day, and not on the day of a miss.
    const box = isRight ? Math.min(BOX_DAYS.length - 1, card.box + Number(card.lastDay !== dayNumber)) : 0
    Object.assign(card, { box, isNew: false, isMissed: !isRight, lastDay: dayNumber, lastTurn: turn })
    turn += 1
  }
}
