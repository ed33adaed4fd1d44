import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { nextQuestion } from '../src/core/learning/practice/next-question'
import { startSitting } from '../src/core/learning/practice/sitting'
import { itemAt } from '../src/core/lists'
import { localDay } from '../src/main/server/local-day'
import { knowledgeOf } from '../src/main/server/figures/knowledge'
import { medianPair, timeMs, type Comparison } from './measure'
import type { School } from './school'

const FACTS = factsIn(DEFAULT_FACT_SET)

/** Each call takes the next child of the class. */
function questionTimer({ store, studentIds }: School): () => number {
  let seed = 0
  return () => {
    seed += 1
    const sitting = startSitting({ isPlacement: false, seed })
    const studentId = itemAt(studentIds, seed % studentIds.length)
    return timeMs(() => nextQuestion(sitting, knowledgeOf(store, studentId, FACTS), localDay(store.now())))
  }
}

function answersIn({ store }: School): string {
  return (store.get<{ count: number }>('SELECT count(*) AS count FROM answers')?.count ?? 0).toLocaleString('en')
}

export function compareNextQuestion(large: School, small: School): Comparison {
  return {
    what: `Choosing the next question, ${answersIn(large)} answers stored`,
    baseline: `the same with ${answersIn(small)}`,
    ...medianPair(350, questionTimer(large), questionTimer(small)),
  }
}
