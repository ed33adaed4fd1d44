import { byEase } from '../facts/difficulty'
import { familyOf, keyOf, type Fact, type FactKey } from '../facts/fact'
import type { Outcome } from '../learning/answer'
import type { CheckKind } from '../learning/settings'
import { checkOfSet, sparesInSet, sparesWithinLimits, tablesCheck, type Check } from '../learning/tables-check'
import { itemAt } from '../lists'
import { pick, type Random } from '../random'

/** A `paused` check ran against the clock, so its blanks are time-outs, but its score is labelled untimed. */
export const SAT_KINDS = [
  'national',
  'own-timed',
  'national-untimed',
  'own-untimed',
  'national-paused',
  'own-paused',
] as const
export type SatKind = (typeof SAT_KINDS)[number]

export const ANSWER_SECONDS = 6
export const TIME_OUTS_BEFORE_ASKING = 5
export const PAUSES_FOR_UNTIMED = 2

/** A check from its first practice question to its score. */
export interface CheckRun extends Check {
  isNational: boolean
  isTimed: boolean
  /** The child's own set. */
  set: FactKey[]
  /** `still-there` waits for a reply after a row of time-outs, and `left` is where no reply leads. */
  part: 'practice' | 'ready' | 'questions' | 'still-there' | 'left' | 'score'
  /** The question that is on the screen or comes next. */
  index: number
  missed: Fact[]
  /** Were on the screen when the check was interrupted, so the child has had time to think about them. */
  seen: FactKey[]
  timeOutsInARow: number
  ownPauses: number
}

export function startRun(setting: CheckKind, hasTimeLimits: boolean, set: FactKey[], random: Random): CheckRun {
  const isNational = setting === 'national'
  return {
    ...(isNational ? tablesCheck(random) : checkOfSet(set, random)),
    isNational,
    isTimed: isTimedCheck(setting, hasTimeLimits),
    set,
    part: 'practice',
    index: 0,
    missed: [],
    seen: [],
    timeOutsInARow: 0,
    ownPauses: 0,
  }
}

export function isTimedCheck(setting: CheckKind, hasTimeLimits: boolean): boolean {
  return hasTimeLimits && setting !== 'own-untimed'
}

export function isPausedOften({ isTimed, ownPauses }: CheckRun): boolean {
  return isTimed && ownPauses >= PAUSES_FOR_UNTIMED
}

export function kindOf(run: CheckRun): SatKind {
  const form = run.isNational ? 'national' : 'own'
  if (!run.isTimed) return `${form}-untimed`
  if (isPausedOften(run)) return `${form}-paused`
  return run.isNational ? 'national' : 'own-timed'
}

export function afterAnswer(run: CheckRun, outcome: Outcome): CheckRun {
  const index = run.index + 1
  if (run.part === 'practice')
    return index < run.practice.length ? { ...run, index } : { ...run, part: 'ready', index: 0 }
  const missed = outcome === 'right' ? run.missed : [...run.missed, itemAt(run.questions, run.index)]
  const timeOutsInARow = run.isTimed && outcome === 'blank' ? run.timeOutsInARow + 1 : 0
  const next = { ...run, index, missed, timeOutsInARow }
  return timeOutsInARow >= TIME_OUTS_BEFORE_ASKING ? { ...next, part: 'still-there' } : onward(next)
}

export function afterReply(run: CheckRun): CheckRun {
  return onward({ ...run, timeOutsInARow: 0 })
}

function onward(run: CheckRun): CheckRun {
  return { ...run, part: run.index < run.questions.length ? 'questions' : 'score' }
}

/** A pause before the real questions costs nothing. */
export function afterOwnPause(run: CheckRun): CheckRun {
  return run.part === 'questions' ? { ...run, ownPauses: run.ownPauses + 1 } : run
}

/** The question on the screen was interrupted. Against the clock, another takes its place, or else it goes to the end. */
export function afterInterruption(run: CheckRun, random: Random): CheckRun {
  if (run.part !== 'questions') return run
  const { questions, index } = run
  const shown = itemAt(questions, index)
  const seen = [...new Set([...run.seen, keyOf(shown)])]
  if (!run.isTimed) return { ...run, seen }

  const used = new Set([...seen, ...[...run.practice, ...questions].map(keyOf)].map(familyOf))
  const possible = run.isNational ? sparesWithinLimits(questions.toSpliced(index, 1)) : sparesInSet(run.set)
  const spares = possible.filter((fact) => !used.has(familyOf(keyOf(fact))))
  const next =
    spares.length > 0 ? questions.with(index, pick(spares, random)) : [...questions.toSpliced(index, 1), shown]
  return { ...run, seen, questions: next }
}

const MOST_TO_LEARN = 10
const FIRST_FEW = 5

/** What the ending shows. A long list would only discourage, so it is cut to the easiest few, from the child's set first. */
export function factsToLearn({ missed, set }: CheckRun): Fact[] {
  if (missed.length <= MOST_TO_LEARN) return missed
  const outside = (fact: Fact) => Number(!set.includes(keyOf(fact)))
  return missed
    .toSorted((one, other) => outside(one) - outside(other) || byEase(keyOf(one), keyOf(other)))
    .slice(0, FIRST_FEW)
}
