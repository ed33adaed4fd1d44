import type { FactSummary } from './fact-summary'

/** Why a fact has no counted answer. Only `never` means that it has not come up at all. */
export type Uncounted = 'helped' | 'timed-out' | 'blank' | 'recognised' | 'outside-set' | 'never'

/** Null for a fact that has a counted answer. */
export function uncountedOf(summary: FactSummary | undefined): Uncounted | null {
  if (!summary) return 'never'
  if (summary.state !== 'not-asked') return null
  if (summary.afterHelp.outOf > 0) return 'helped'
  if (summary.notAnswered > 0) return summary.timeOuts > 0 ? 'timed-out' : 'blank'
  return summary.recognition.outOf === summary.answerCount ? 'recognised' : 'outside-set'
}

/** The facts with no counted answer, as a page tells them apart. Recognising a fact is not being asked for it. */
export type UncountedTally = Record<'notAsked' | 'helped' | 'unanswered', number>

export function uncountedAmong(summaries: readonly (FactSummary | undefined)[]): UncountedTally {
  const reasons = summaries.map(uncountedOf)
  const countOf = (...wanted: Uncounted[]) => reasons.filter((reason) => reason && wanted.includes(reason)).length
  return {
    notAsked: countOf('never', 'recognised', 'outside-set'),
    helped: countOf('helped'),
    unanswered: countOf('timed-out', 'blank'),
  }
}
