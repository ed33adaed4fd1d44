import { sumOf } from '../../src/core/lists'

export interface Prediction {
  chance: number
  isRight: boolean
}

/** The chance that a right answer was rated above a wrong one, with ties as a half. Null without both kinds. */
export function aucOf(predictions: readonly Prediction[]): number | null {
  const ties = [...Map.groupBy(predictions, ({ chance }) => chance)].sort(([one], [other]) => one - other)
  let wrongBelow = 0
  let wins = 0
  for (const [, tied] of ties) {
    const right = sumOf(tied, ({ isRight }) => Number(isRight))
    wins += right * (wrongBelow + (tied.length - right) / 2)
    wrongBelow += tied.length - right
  }
  const pairs = wrongBelow * (predictions.length - wrongBelow)
  return pairs === 0 ? null : wins / pairs
}

export function logLossOf(predictions: readonly Prediction[]): number {
  return sumOf(predictions, ({ chance, isRight }) => -Math.log(isRight ? chance : 1 - chance)) / predictions.length
}
