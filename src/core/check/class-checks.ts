import { compareFacts, type FactKey } from '../facts/fact'
import type { CheckKind } from '../learning/settings'
import { QUESTION_COUNT } from '../learning/tables-check'
import { sumOf } from '../lists'
import type { Student } from '../roster/student'

export interface CheckResult {
  id: string
  timeMs: number
  day: string
  kind: CheckKind | 'national-untimed' | 'imported'
  /** It ran against the clock, and is labelled untimed because the child paused it twice. */
  wasPaused: boolean
  questionCount: number
  /** Fewer than `questionCount` if the check was left before its end. */
  asked: number
  right: number
  notAnswered: number
}

export interface MarkedCheck extends CheckResult {
  /** One for each mark that was lost. */
  lost: { fact: FactKey; isBlank: boolean }[]
}

/** Why a check is left out of the class's figures. */
export const ASIDES = ['unfinished', 'untimed', 'own-set', 'other-length', 'sat-again'] as const
export type Aside = (typeof ASIDES)[number]

export interface ListedCheck extends MarkedCheck {
  aside: Aside | null
}

export interface ChildChecks {
  student: Student
  /** Oldest first. */
  checks: ListedCheck[]
  /** Of those that count. */
  latest: ListedCheck | null
}

export interface LostMarks {
  fact: FactKey
  wrong: number
  timedOut: number
}

/** Of one check for each child. */
export interface CheckFigures {
  satCount: number
  /** To one decimal. Null if nobody sat it. */
  mean: number | null
  fullMarksCount: number
  notSatIds: string[]
  /** The most first. */
  lostMarks: LostMarks[]
}

export interface ClassChecks {
  children: ChildChecks[]
  /** Each day with a check of any kind, oldest first. */
  days: (CheckFigures & { day: string })[]
  /** Of each child's latest, since a mock at the station takes several days. */
  latest: CheckFigures
}

/** Null for a check that can stand for the real one: finished, timed, and of 25 questions from all the tables. */
export function asideOf({ kind, asked, questionCount }: CheckResult): Aside | null {
  if (asked < questionCount) return 'unfinished'
  if (kind === 'own-timed' || kind === 'own-untimed') return 'own-set'
  if (kind === 'national-untimed') return 'untimed'
  return asked === QUESTION_COUNT ? null : 'other-length'
}

/** Takes each child's checks oldest first. */
export function classChecksOf(sat: readonly { student: Student; checks: readonly MarkedCheck[] }[]): ClassChecks {
  const children = sat.map(({ student, checks: marked }) => {
    const lastOn = new Map(marked.filter((check) => !asideOf(check)).map((check) => [check.day, check]))
    const checks = marked.map((check): ListedCheck => {
      return { ...check, aside: asideOf(check) ?? (lastOn.get(check.day) === check ? null : 'sat-again') }
    })
    return { student, checks, latest: checks.findLast(({ aside }) => !aside) ?? null }
  })
  const days = [...new Set(children.flatMap(({ checks }) => checks.map(({ day }) => day)))].sort()
  return {
    children,
    days: days.map((day) => ({
      day,
      ...figuresOf(children, ({ checks }) => checks.find((check) => check.day === day && !check.aside)),
    })),
    latest: figuresOf(children, ({ latest }) => latest),
  }
}

function figuresOf(
  children: readonly ChildChecks[],
  checkOf: (child: ChildChecks) => MarkedCheck | null | undefined,
): CheckFigures {
  const checks = children.flatMap((child) => checkOf(child) ?? [])
  const lostMarks = new Map<FactKey, LostMarks>()
  for (const { fact, isBlank } of checks.flatMap(({ lost }) => lost)) {
    const marks = lostMarks.get(fact) ?? { fact, wrong: 0, timedOut: 0 }
    marks[isBlank ? 'timedOut' : 'wrong'] += 1
    lostMarks.set(fact, marks)
  }
  return {
    satCount: checks.length,
    mean: checks.length > 0 ? Math.round((10 * sumOf(checks, ({ right }) => right)) / checks.length) / 10 : null,
    fullMarksCount: checks.filter(({ right }) => right === QUESTION_COUNT).length,
    notSatIds: children.filter((child) => !checkOf(child)).map(({ student }) => student.id),
    lostMarks: [...lostMarks.values()].sort(
      (one, other) => marksIn(other) - marksIn(one) || compareFacts(one.fact, other.fact),
    ),
  }
}

export const marksIn = ({ wrong, timedOut }: LostMarks) => wrong + timedOut

/** To the nearest whole, but never 100 unless everyone has them. Null if nobody sat it. */
export function percentOnFullMarks({ satCount, fullMarksCount }: CheckFigures): number | null {
  if (satCount === 0) return null
  return Math.min(fullMarksCount < satCount ? 99 : 100, Math.round((100 * fullMarksCount) / satCount))
}
