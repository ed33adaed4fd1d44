import { keyOf } from '../../src/core/facts/fact'
import { PredictorMemory } from '../../src/core/learning/predictor/memory'
import type { Answered } from '../../src/core/learning/predictor/state'
import { parseRow } from '../../src/main/server/import-export/answers/parse-row'
import { readRows } from '../../src/main/server/import-export/answers/read-rows'
import type { Prediction } from './scores'

export interface Row {
  child: string
  answer: Answered
}

export async function readAnswers(path: string): Promise<Row[]> {
  const rows: Row[] = []
  for await (const fileRow of readRows(path)) {
    const row = parseRow(fileRow)
    rows.push({ child: row.childKey + row.ids.student, answer: row.answer })
  }
  return rows
}

/** Parts the children by turns, in the order in which they first appear. */
export function splitChildren(rows: readonly Row[]): { odd: Row[]; even: Row[] } {
  const children = [...new Set(rows.map(({ child }) => child))]
  const odd = new Set(children.filter((_, index) => index % 2 === 0))
  return { odd: rows.filter(({ child }) => odd.has(child)), even: rows.filter(({ child }) => !odd.has(child)) }
}

/** The app's predictor, from no history. Each row is predicted before it is learnt. */
export function replayPredictor(rows: readonly Row[]): Prediction[] {
  const memory = new PredictorMemory()
  return rows.map(({ child, answer }) => {
    const chance = memory.predict(child, answer)
    memory.learn(child, answer)
    return { chance, isRight: answer.outcome === 'right' }
  })
}

/** The baseline: a rating for each child and each fact, which moves by 0.8 / (1 + 0.05 n) of the surprise. */
export function replayElo(rows: readonly Row[]): Prediction[] {
  const ratings = new Map<string, { value: number; count: number }>()
  return rows.map(({ child, answer }) => {
    const [skill, ease] = [ratingOf(child), ratingOf(keyOf(answer.fact))]
    const chance = 1 / (1 + Math.exp(-skill.value - ease.value))
    const isRight = answer.outcome === 'right'
    for (const rating of [skill, ease]) {
      rating.value += (0.8 / (1 + 0.05 * rating.count)) * (Number(isRight) - chance)
      rating.count += 1
    }
    return { chance, isRight }
  })

  function ratingOf(name: string) {
    const rating = ratings.get(name) ?? { value: 0, count: 0 }
    ratings.set(name, rating)
    return rating
  }
}
