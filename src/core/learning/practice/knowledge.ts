import { daysBetween } from '../days'
import type { FactState } from '../fact-state'
import { missesIn, type FactSummary } from '../fact-summary'
import type { Outlook } from '../predictor/predictor'

/** What practice knows of one child and one fact. */
export interface FactKnowledge extends Outlook, Pick<FactSummary, 'lastPractisedDay' | 'rightRun'> {
  state: FactState
  wasEverMissed: boolean
}

const LONGEST_INTERVAL_DAYS = 60

export function knowledgeFrom(
  { fact, chance, lastingChance }: Outlook,
  summary: FactSummary | undefined,
): FactKnowledge {
  return {
    fact,
    chance,
    lastingChance,
    state: summary?.state ?? 'not-asked',
    lastPractisedDay: summary?.lastPractisedDay ?? null,
    rightRun: summary?.rightRun ?? null,
    wasEverMissed: summary !== undefined && missesIn(summary.accuracy) > 0,
  }
}

/** How long a fact may rest. A secure one rests longer, the longer it has stayed right. */
export function intervalDaysOf({ state, rightRun, wasEverMissed }: FactKnowledge): number {
  if (state !== 'secure' || !rightRun) return 1
  const daysHeld = Math.max(1, daysBetween(rightRun.firstDay, rightRun.lastDay))
  return Math.min(LONGEST_INTERVAL_DAYS, (daysHeld + 1) * (wasEverMissed ? 1 : 2))
}

/** The share of its interval that a fact has rested: it is due from 1 on. 0 for one that was never practised. */
export function ripenessOf(knowledge: FactKnowledge, today: string): number {
  const { lastPractisedDay } = knowledge
  if (lastPractisedDay === null) return 0
  // A last day in the future comes from a wrong clock, and must not hide the fact until then.
  return Math.abs(daysBetween(lastPractisedDay, today)) / intervalDaysOf(knowledge)
}
