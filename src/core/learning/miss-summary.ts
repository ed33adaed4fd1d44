import { compareFacts, keyOf, type FactKey } from '../facts/fact'
import { isMiss, type Response } from './answer'
import { scoreOf, type Score } from './fact-summary'

type Given = Response & { studentId: string }

/** What happened in one game, sitting or lesson. It takes every answer, whether or not it counts toward a state. */
export interface MissSummary {
  score: Score
  notAnswered: number
  /** The fact that most children missed comes first. */
  missed: { fact: FactKey; score: Score; by: { studentId: string; misses: Response[] }[] }[]
  /** Everyone who was asked something, in the order of their first answers. */
  children: { studentId: string; score: Score; notAnswered: number }[]
}

export function missSummaryOf(answers: readonly Given[]): MissSummary {
  const byChild = (some: readonly Given[]) => [...Map.groupBy(some, ({ studentId }) => studentId)]
  return {
    ...tallyOf(answers),
    missed: [...Map.groupBy(answers, ({ fact }) => keyOf(fact))]
      .map(([fact, toFact]) => ({
        fact,
        score: tallyOf(toFact).score,
        by: byChild(toFact.filter(({ outcome }) => isMiss(outcome))).map(([studentId, misses]) => ({
          studentId,
          misses,
        })),
      }))
      .filter(({ by }) => by.length > 0)
      .sort((one, other) => other.by.length - one.by.length || compareFacts(one.fact, other.fact)),
    children: byChild(answers).map(([studentId, own]) => ({ studentId, ...tallyOf(own) })),
  }
}

function tallyOf(answers: readonly Given[]): Pick<MissSummary, 'score' | 'notAnswered'> {
  const given = answers.filter(({ outcome }) => outcome !== 'blank')
  return { score: scoreOf(given), notAnswered: answers.length - given.length }
}
