import type { Belief } from './belief'

const measured = (mean: number): Belief => ({ mean, variance: 0.04 })
const assumed = (mean: number): Belief => ({ mean, variance: 0.3 })

/**
 * Where a school's weights start, in log-odds. `measured` ones were chosen on real children's true-or-false answers.
 * We have no such data for the rest, so they are held loosely, and give way sooner to the school's own answers.
 */
export const SCHOOL_PRIORS = {
  recall: assumed(1),
  reverse: assumed(0.7),
  divide: assumed(0.5),
  match: assumed(1.5),
  judge: measured(1.8),
  dice: assumed(1.5),

  size: measured(-1.5),
  falseStatement: measured(-1),
  largeFalseStatement: measured(0.7),
  slowToRecognise: measured(-0.2),
  blanks: measured(-3),

  slowToRecall: assumed(-1),
  assisted: assumed(1),
  justSeen: assumed(1.5),
  daysPractised: assumed(0.6),
  daysRecalled: assumed(0.3),
  forgetting: assumed(-0.5),
  knowsMultiplication: assumed(0.7),
}

/** How far facts and children differ from what the school's weights say, as variances. */
export const SPREADS = {
  factEase: 0.08,
  ability: 4,
  copingWithSize: 0.6,
  table: 0.5,
  dividing: 1.5,
  doubting: 3,
  doubtingLarge: 1,
  knowing: 2.5,
}

/** The chance of being right about a statement or a pair of cards without knowing the fact. */
export const GUESS = 0.3

/** Recognition says less than a typed answer about one table or one fact. */
export const RECOGNITION_WEIGHT = 0.3

/** And a fact that was already typed today says less about what will last. */
export const REPEAT_WEIGHT = 0.4

/** The time in which what is known of a child fades to about a third. */
export const FADING_DAYS = 1500

/** Every typed answer comes with teaching, which may have changed what the child knows. A variance. */
export const CHANGE_BY_TEACHING = 0.03

/** The time in which an answer that was just seen fades to about a third. */
export const JUST_SEEN_MS = 120_000
