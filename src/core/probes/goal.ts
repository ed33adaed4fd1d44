import { factsWithDivisionsIn, type FactSet } from '../facts/fact-set'
import { addDays, daysBetween } from '../learning/days'
import { itemAt, median } from '../lists'
import type { ProbeMinutes } from './questions'

/** What a probe asks, and for how long. */
export interface ProbeForm {
  set: FactSet
  minutes: ProbeMinutes
}

export interface Probe extends ProbeForm {
  /** Of its sitting. Null for one on paper. */
  id: string | null
  day: string
  right: number
}

export interface Goal extends ProbeForm {
  /** Right answers a minute. */
  target: number
  byDay: string
  /** Earlier probes are no part of it, so that a second goal on one set has its own baseline. */
  fromDay: string | null
}

export interface Point {
  day: string
  perMinute: number
}

export interface PlottedProbe extends Probe, Point {
  /** The aim line on its day. Null for the probes that make the baseline. */
  aim: number | null
}

export type Verdict = 'needs-baseline' | 'begun' | 'on-track' | 'below' | 'change' | 'reached'

/** A child's probes of one set, against their goal if they have one. */
export interface Course {
  /** Oldest first. */
  probes: PlottedProbe[]
  /** It stands on the day of the third probe. */
  baseline: Point | null
  /** How many of the latest probes are below the aim line. */
  belowInARow: number
  verdict: Verdict | null
}

export const PROBES_FOR_BASELINE = 3
export const BELOW_FOR_CHANGE = 4
export const HIGHEST_TARGET = 120

export const perMinuteOf = ({ right, minutes }: Probe) => right / minutes

export const isSameSet = (one: FactSet, other: FactSet) =>
  factsWithDivisionsIn(one).join() === factsWithDivisionsIn(other).join()

/** Scores on different sets cannot be compared, so a course keeps to one. */
export function isPartOf(probe: Probe, set: FactSet, goal: Pick<Goal, 'fromDay'> | null): boolean {
  return probe.day >= (goal?.fromDay ?? '') && isSameSet(probe.set, set)
}

/** Straight from the baseline to the goal, and level after it. To one decimal, so that it is compared as it is shown. */
export function aimOn(day: string, baseline: Point, { target, byDay }: Goal): number {
  if (day >= byDay) return target
  const share = daysBetween(baseline.day, day) / daysBetween(baseline.day, byDay)
  return Math.round(10 * (baseline.perMinute + share * (target - baseline.perMinute))) / 10
}

/** Takes all of a child's probes, oldest first. */
export function courseOn(set: FactSet, all: readonly Probe[], goal: Goal | null): Course {
  const scored = all
    .filter((probe) => isPartOf(probe, set, goal))
    .map((probe) => ({ ...probe, perMinute: perMinuteOf(probe) }))
  const first = scored.slice(0, PROBES_FOR_BASELINE)
  const last = first[PROBES_FOR_BASELINE - 1]
  const baseline = last ? { day: last.day, perMinute: median(first.map(({ perMinute }) => perMinute)) } : null
  const probes = scored.map((probe, index) => ({
    ...probe,
    aim: goal && baseline && index >= PROBES_FOR_BASELINE ? aimOn(probe.day, baseline, goal) : null,
  }))
  const belowInARow = probes.length - 1 - probes.findLastIndex((probe) => !isBelow(probe))
  return { probes, baseline, belowInARow, verdict: goal && verdictOn(probes.at(-1), baseline, belowInARow, goal) }
}

export const isBelow = ({ perMinute, aim }: PlottedProbe) => aim !== null && perMinute < aim

function verdictOn(latest: PlottedProbe | undefined, baseline: Point | null, below: number, goal: Goal): Verdict {
  if (!latest || !baseline) return 'needs-baseline'
  if (latest.aim === null) return 'begun'
  if (latest.perMinute >= goal.target) return 'reached'
  if (below >= BELOW_FOR_CHANGE) return 'change'
  return below > 0 ? 'below' : 'on-track'
}

const DRAFT = { weeks: 10, gainAWeek: 1, withNoProbes: 20 }

/** Something for the teacher to edit. It starts from the latest three probes, since older ones say little of now. */
export function firstDraftOf(form: ProbeForm, probes: readonly Probe[], today: string): Goal {
  const recent = probes.slice(-PROBES_FOR_BASELINE)
  const target =
    recent.length > 0 ? median(recent.map(perMinuteOf)) + DRAFT.weeks * DRAFT.gainAWeek : DRAFT.withNoProbes
  return {
    ...form,
    target: Math.min(HIGHEST_TARGET, Math.round(target)),
    byDay: addDays(today, 7 * DRAFT.weeks),
    fromDay: probes.length > recent.length ? itemAt(recent, 0).day : null,
  }
}
