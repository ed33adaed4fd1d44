import type { Change, MergeCounts, MergeOutcome } from '../../../api/backups'
import { daysBetween } from '../../../core/learning/days'
import { t } from '../../locales'
import { clockText, dateText, isolated, localDayOf, today } from '../../locales/format'

export function whenText(timeMs: number): string {
  const [date, time] = [dateText(new Date(timeMs)), clockText(timeMs)]
  return date === dateText(new Date()) ? t('backups.today', { time }) : t('common.dateAndTime', { date, time })
}

/** Empty for today, which `whenText` says. */
export function ageText(timeMs: number): string {
  const days = daysBetween(localDayOf(new Date(timeMs)), today())
  if (days === 0) return ''
  return days < 0 ? t('merge.ahead') : t('merge.daysOld', days)
}

export function changeText({ kind, name, other, count }: Change): string {
  const values = { name: isolated(name), other: isolated(other), answers: t('copy.answerCount', count), n: count }
  return t(`merge.changes.${kind}`, values, count)
}

export function addedValues({ answers, students, classes }: MergeCounts) {
  return {
    answers: t('copy.answerCount', answers),
    students: t('copy.studentCount', students),
    classes: t('copy.classCount', classes),
  }
}

export function mergeText(outcome: MergeOutcome): string {
  const { answers, students, classes, erased, details, copies } = outcome
  const leftOut = copies.filter(({ problem }) => problem).length
  return [
    t(answers + students + classes > 0 ? 'merge.added' : 'merge.addedNothing', addedValues(outcome)),
    details.length > erased && t('merge.changed', details.length - erased),
    erased > 0 && t('merge.erased', erased),
    leftOut > 0 && t('merge.leftOutCount', leftOut),
  ]
    .filter(Boolean)
    .join(' ')
}
