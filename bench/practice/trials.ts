import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import type { Trial } from './course'
import { halfLifeMind, traceMind } from './memories'

const WEAK = { knownAtStart: [0.1, 0.3], echoSeconds: [40, 70], slip: [0.02, 0.05] } as const
const STRONG = { knownAtStart: [0.55, 0.8], echoSeconds: [70, 120], slip: [0.01, 0.03] } as const
const HALF_LIFE = { repeatGain: [0.4, 0.8], keptAfterMiss: [0.3, 0.6] } as const
const TRACES = { easeDecay: [0.15, 0.25], correctionTrace: [0.5, 0.8] } as const
const USUAL = { facts: factsIn(PRESETS.upTo10), questionsASitting: 30, seed: 1, childCount: 90 }

/** The constants of the chooser were chosen on children of these kinds. */
export const TUNING_TRIALS: Record<string, Trial> = {
  'Weak, half-life': {
    ...USUAL,
    population: { ...WEAK, mind: halfLifeMind({ ...HALF_LIFE, firstDays: [0.25, 0.5], spacingGain: [3, 5] }) },
  },
  'Strong, half-life': {
    ...USUAL,
    population: { ...STRONG, mind: halfLifeMind({ ...HALF_LIFE, firstDays: [0.6, 1.2], spacingGain: [5, 8] }) },
  },
  'Weak, traces': {
    ...USUAL,
    population: { ...WEAK, mind: traceMind({ ...TRACES, threshold: [0.45, 0.6], decay: [0.18, 0.22] }) },
  },
  'Strong, traces': {
    ...USUAL,
    population: { ...STRONG, mind: traceMind({ ...TRACES, threshold: [0.3, 0.42], decay: [0.15, 0.19] }) },
  },
}

const OTHER_WEAK = { knownAtStart: [0, 0.4], echoSeconds: [25, 60], slip: [0.01, 0.06] } as const
const OTHER_STRONG = { knownAtStart: [0.45, 0.85], echoSeconds: [50, 150], slip: [0.005, 0.04] } as const
const OTHER_HALF_LIFE = { repeatGain: [0.2, 1], keptAfterMiss: [0.1, 0.7] } as const
const OTHER_TRACES = { easeDecay: [0.1, 0.3], correctionTrace: [0.3, 1] } as const
const SMALL_SET = { facts: factsIn(PRESETS.upTo5), questionsASitting: 25, childCount: 150 }
const LARGE_SET = { facts: factsIn(PRESETS.upTo12), questionsASitting: 40, childCount: 150 }

/** Other seeds, children, sets and lengths of sitting. No constant was chosen on these, and none may be. */
export const HELD_OUT_TRIALS: Record<string, Trial> = {
  'Weak, half-life': {
    ...SMALL_SET,
    seed: 1001,
    population: {
      ...OTHER_WEAK,
      mind: halfLifeMind({ ...OTHER_HALF_LIFE, firstDays: [0.2, 0.6], spacingGain: [2, 6] }),
    },
  },
  'Strong, half-life': {
    ...LARGE_SET,
    seed: 1002,
    population: {
      ...OTHER_STRONG,
      mind: halfLifeMind({ ...OTHER_HALF_LIFE, firstDays: [0.5, 1.5], spacingGain: [4, 9] }),
    },
  },
  'Weak, traces': {
    ...SMALL_SET,
    seed: 1003,
    population: { ...OTHER_WEAK, mind: traceMind({ ...OTHER_TRACES, threshold: [0.4, 0.6], decay: [0.16, 0.22] }) },
  },
  'Strong, traces': {
    ...LARGE_SET,
    seed: 1004,
    population: { ...OTHER_STRONG, mind: traceMind({ ...OTHER_TRACES, threshold: [0.25, 0.45], decay: [0.13, 0.2] }) },
  },
}
