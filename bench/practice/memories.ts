// Two accounts of how one fact is learnt and forgotten. Neither has anything in common with the predictor.
import { sumOf } from '../../src/core/lists'

/** A moment in a child's course: the nights slept, and the seconds spent in practice. */
export interface Clock {
  nights: number
  seconds: number
}

export interface Memory {
  /** The chance of recalling the fact, if it was not seen a moment ago. */
  recallAt(now: Clock): number
  /** `ease` is the chance that the child had of recalling it, by any means. */
  meet(now: Clock, isRight: boolean, ease: number): void
}

/** `headStart` is what was learnt before and no longer fades, where 1 is enough to be right half of the time. */
export interface Start {
  headStart: number
  /** Around 1, and more for a harder fact. */
  hardness: number
}

export type Span = readonly [least: number, most: number]

/** Draws one child's figures from their spans, and gives that child's memory for any fact. */
export type Mind = (within: (span: Span) => number) => (start: Start) => Memory

const chanceFrom = (strength: number) => 1 / (1 + strength ** -4)

/** A fact has a half-life. Recalling it lengthens that, the more so the more had been forgotten; a miss cuts it. */
export function halfLifeMind(spans: Record<'firstDays' | 'spacingGain' | 'repeatGain' | 'keptAfterMiss', Span>): Mind {
  return (within) => {
    const [firstDays, spacingGain] = [within(spans.firstDays), within(spans.spacingGain)]
    const [repeatGain, keptAfterMiss] = [within(spans.repeatGain), within(spans.keptAfterMiss)]
    return ({ headStart, hardness }) => {
      const leastDays = firstDays / hardness
      let halfLifeDays = leastDays
      let lastNight = -Infinity
      const keptAt = ({ nights }: Clock) => 2 ** ((lastNight - nights) / halfLifeDays)
      return {
        recallAt: (now) => 1 - (1 - chanceFrom(headStart)) * (1 - keptAt(now)),
        meet(now, isRight) {
          halfLifeDays = isRight
            ? halfLifeDays * (1 + (spacingGain / hardness) * (1 - keptAt(now))) + leastDays * repeatGain
            : Math.max(leastDays, halfLifeDays * keptAfterMiss)
          lastNight = now.nights - SAME_DAY_LOSS
        },
      }
    }
  }
}

/** Even within its sitting, a fact has faded as if this much of a night had passed. */
const SAME_DAY_LOSS = 0.1

/** Traces fade far more slowly between sittings than within one. */
const SECONDS_A_NIGHT = 2000

/** Every meeting leaves a trace that fades as a power of its age, and faster if the fact came easily. */
export function traceMind(spans: Record<'threshold' | 'decay' | 'easeDecay' | 'correctionTrace', Span>): Mind {
  const secondOf = ({ nights, seconds }: Clock) => seconds + nights * SECONDS_A_NIGHT
  return (within) => {
    const [threshold, decay] = [within(spans.threshold), within(spans.decay)]
    const [easeDecay, correctionTrace] = [within(spans.easeDecay), within(spans.correctionTrace)]
    return ({ headStart, hardness }) => {
      const traces: { second: number; size: number; power: number }[] = []
      return {
        recallAt(now) {
          const left = sumOf(traces, ({ second, size, power }) => size * (secondOf(now) - second) ** -power)
          return chanceFrom(headStart + left / (threshold * hardness))
        },
        meet(now, isRight, ease) {
          traces.push({ second: secondOf(now), size: isRight ? 1 : correctionTrace, power: decay + easeDecay * ease })
        },
      }
    }
  }
}
