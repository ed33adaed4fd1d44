import type { Run } from '../core/clock/runs'

/** Answers whose dates are out of line, all by the same number of days. */
export interface Misdated extends Run {
  answerCount: number
  studentIds: string[]
  source: 'thisPc' | 'otherPc' | 'unknown'
}

/** Dates that the teacher has put right, which she can undo. The days are those of the last answers. */
export interface DatesPutRight {
  id: string
  fromDay: string
  toDay: string
}

export interface DatesCheck {
  /** By this PC's clock. */
  today: string
  /** Today is `earlier` than a day that was worked on, or `later` than the last by more than any holiday. */
  question: { kind: 'earlier' | 'later'; lastDay: string } | null
  /** The work before a `later` day, in case it was the clock that was behind until then. */
  beforeBreak: Misdated | null
  /** Empty while there is a question, since which dates are wrong depends on its answer. */
  misdated: Misdated[]
}
