import { factOf, keyOf, turnedRound, type Fact, type FactKey } from '../../../core/facts/fact'
import type { FactSummary } from '../../../core/learning/fact-summary'
import type { Progress } from '../../../core/learning/progress'
import { uncountedOf } from '../../../core/learning/uncounted'
import { t } from '../../locales'
import { factText, scoreText } from '../../locales/format'

const joined = (parts: readonly unknown[]) => parts.filter(Boolean).join(t('common.listSeparator'))

/** A fact with no counted answer is "not asked yet" only if that is the whole truth. */
export function stateText(summary: FactSummary | undefined): string {
  const uncounted = uncountedOf(summary)
  return uncounted ? t(`uncounted.${uncounted}.name`) : t(`states.${summary?.state}`)
}

export function afterHelpText({ afterHelp }: Pick<FactSummary, 'afterHelp'>): string {
  return afterHelp.outOf > 0 ? t('progress.afterHelpScore', { score: scoreText(afterHelp) }) : ''
}

/** The few letters that a square of a child's grid has room for. */
export function squareText(summary: FactSummary | undefined): string {
  if (!summary) return ''
  if (summary.accuracy.outOf > 0) return scoreText(summary.accuracy)
  const uncounted = uncountedOf(summary) ?? 'helped'
  return ['helped', 'timed-out', 'blank'].includes(uncounted) ? t(`uncounted.${uncounted}.short`) : ''
}

/** All that one square of a child's grid stands for. */
export function factStateText(fact: Fact, { summaries, speeds, timedOut }: Progress): string {
  const key = keyOf(fact)
  const [summary, speed] = [summaries[key], speeds[key]]
  const rest = joined([
    stateText(summary),
    summary?.accuracy.outOf && scoreText(summary.accuracy),
    summary && afterHelpText(summary),
    speed && t(`speed.${speed}`),
    summary && timedOut.includes(key) && summary.state !== 'not-asked' && t('progress.timeOuts', summary.timeOuts),
  ])
  return t('progress.factLine', { fact: factText(fact), rest })
}

/** The counts behind a fact's state. */
export function accuracyLine(summary: FactSummary): string {
  const { fact, accuracy } = summary
  const rest = joined([accuracy.outOf > 0 && t('trend.right', { score: scoreText(accuracy) }), afterHelpText(summary)])
  return t('progress.factLine', { fact: factText(fact), rest: rest || stateText(summary) })
}

export function timeOutLine({ fact, timeOuts }: FactSummary): string {
  return t('progress.factLine', { fact: factText(fact), rest: t('progress.timeOuts', timeOuts) })
}

/** Its example is from the child's own set, since it is printed for families too. */
export function gridNoteText(set: readonly FactKey[]): string {
  const fact = set.map(factOf).findLast(({ a, b, isDivision }) => a !== b && !(isDivision && b === 0))
  if (!fact) return t('progress.plainGridNote')
  const note = t('progress.gridNote', { fact: factText(fact), turned: factText(turnedRound(fact)) })
  return fact.isDivision ? `${t('division.gridNote')} ${note}` : note
}
