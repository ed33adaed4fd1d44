import { sumOf } from '../../lists'

/** A quantity in log-odds that is known only roughly. The variance sets how far the next answer moves it. */
export interface Belief {
  mean: number
  variance: number
}

/** A belief, and how much it bears on one question. */
export interface Term {
  belief: Belief
  weight: number
}

/** No answer is ever certain: anyone can hit the wrong key. */
const SLIP = 0.015

/** Nor is any belief, so the model never stops learning. */
const LEAST_VARIANCE = 0.001

/** The chance of a right answer that follows from the sum of the terms. */
export interface Forecast {
  chance: number
  /** How fast the chance rises with the sum. */
  slope: number
}

/** `guess` is the chance of being right without knowing. */
export function forecastOf(terms: readonly Term[], guess: number): Forecast {
  const mean = sumOf(terms, ({ belief, weight }) => belief.mean * weight)
  const variance = sumOf(terms, ({ belief, weight }) => belief.variance * weight ** 2)
  // Doubt draws the chance toward the middle: the usual approximation to a logistic averaged over a normal.
  const damping = 1 / Math.sqrt(1 + (Math.PI * variance) / 8)
  const knows = 1 / (1 + Math.exp(-mean * damping))
  const span = 1 - guess - SLIP
  return { chance: guess + span * knows, slope: span * knows * (1 - knows) * damping }
}

/** One step of a Kalman filter: the surprise is shared among the terms, and the least certain take the most. */
export function revised({ belief, weight }: Term, { chance, slope }: Forecast, isRight: boolean): Belief {
  const gain = (belief.variance * weight * slope) / (chance * (1 - chance))
  return {
    mean: rounded(belief.mean + gain * (Number(isRight) - chance)),
    variance: rounded(Math.max(LEAST_VARIANCE, belief.variance * (1 - gain * weight * slope))),
  }
}

/** As time passes, a belief returns toward its prior of 0. `kept` runs from 1, for no time at all, to 0. */
export function faded({ mean, variance }: Belief, priorVariance: number, kept: number): Belief {
  return { mean: rounded(mean * kept), variance: rounded(priorVariance + (variance - priorVariance) * kept ** 2) }
}

/** Keeps the stored state short. */
export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6
}
