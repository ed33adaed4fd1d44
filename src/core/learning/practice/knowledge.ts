import { familyOf, operationOf } from '../../facts/fact'
import { daysBetween } from '../days'
import type { FactState } from '../fact-state'
import { countedMissesIn, type FactSummary, type Pace } from '../fact-summary'
import type { Outlook } from '../predictor/predictor'

/** What practice knows of one child and one fact. */
export interface FactKnowledge extends Outlook, Pick<FactSummary, 'lastPractisedDay' | 'rightRun'> {
  state: FactState
  wasEverMissed: boolean
  pace: Pace | null
}

const LONGEST_INTERVAL_DAYS = 60

export function knowledgeFrom(
  outlook: Outlook,
  summary: FactSummary | undefined,
  pace: Pace | null = null,
): FactKnowledge {
  return {
    ...outlook,
    state: summary?.state ?? 'not-asked',
    lastPractisedDay: summary?.lastPractisedDay ?? null,
    rightRun: summary?.rightRun ?? null,
    wasEverMissed: summary !== undefined && countedMissesIn(summary) > 0,
    pace,
  }
}

/** Practice brings a division in once its multiplication is secure. */
export function readyAmong(set: readonly FactKnowledge[]): FactKnowledge[] {
  const secure = new Set(set.filter(({ state }) => state === 'secure').map(({ fact }) => fact))
  return set.filter(({ fact }) => operationOf(fact) === 'multiply' || secure.has(familyOf(fact)))
}

/** How long a fact may rest. A secure one rests longer, the longer it has stayed right. */
export function intervalDaysOf({ state, rightRun, wasEverMissed, pace }: FactKnowledge): number {
  if (state !== 'secure' || pace === 'timed-out' || !rightRun) return 1
  const daysHeld = Math.max(1, daysBetween(rightRun.firstDay, rightRun.lastDay))
  return Math.min(LONGEST_INTERVAL_DAYS, (daysHeld + 1) * (wasEverMissed ? 1 : 2))
}

/** It was missed, and has not been right from memory since. */
export function isBeingLearnt({ wasEverMissed, rightRun }: FactKnowledge): boolean {
  return wasEverMissed && rightRun === null
}

/** No more than the longest interval, and 0 for a fact that was never practised. */
export function daysRestedOf({ lastPractisedDay }: FactKnowledge, today: string): number {
  if (lastPractisedDay === null) return 0
  // A last day in the future comes from a wrong clock, and must not hide the fact until then.
  return Math.min(LONGEST_INTERVAL_DAYS, Math.abs(daysBetween(lastPractisedDay, today)))
}

/** The share of its interval that a fact has rested: it is due from 1 on. */
export function ripenessOf(knowledge: FactKnowledge, today: string): number {
  return daysRestedOf(knowledge, today) / intervalDaysOf(knowledge)
}
