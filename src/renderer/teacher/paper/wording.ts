import type { PrintedSheet, SetEntry } from '../../../api/paper'
import type { TypedQuestion } from '../../../core/learning/typed-response'
import { itemAt } from '../../../core/lists'
import { responseOnPaper, type Mark, type tallyOf } from '../../../core/paper/marks'
import { t } from '../../locales'
import { clockText, dateText, equationText } from '../../locales/format'

/** The question with its answer in place. */
export function solvedText({ fact }: TypedQuestion): string {
  return equationText(fact)
}

export function setTitle({ isShared, madeMs }: Pick<SetEntry, 'isShared' | 'madeMs'>): string {
  const when = t('common.dateAndTime', { date: dateText(new Date(madeMs)), time: clockText(madeMs) })
  return t('paper.setTitle', { kind: t(isShared ? 'paper.shared' : 'paper.own'), when })
}

export function tallyText({ right, wrong, blank }: ReturnType<typeof tallyOf>): string {
  const counts = Object.entries({ right, wrong, blank }).filter(([outcome, n]) => n > 0 || outcome === 'right')
  return counts.map(([outcome, n]) => t(`marking.tally.${outcome}`, { n })).join(t('marking.tally.separator'))
}

export function markText({ questions }: PrintedSheet, marks: readonly Mark[], index: number): string {
  const mark = itemAt(marks, index)
  const outcome = t(`marking.outcomes.${responseOnPaper(itemAt(questions, index), mark).outcome}`)
  return typeof mark === 'number' ? t('marking.withAnswer', { outcome, given: mark }) : outcome
}
