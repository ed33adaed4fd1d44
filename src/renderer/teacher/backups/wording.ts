import type { Change, MergeCounts, MergeOutcome } from '../../../api/backups'
import { daysBetween } from '../../../core/learning/days'
import { t } from '../../locales'
import { clockText, dateText, isolated, listText, localDayOf, today } from '../../locales/format'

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
  const game = kind !== 'stationOptions' && /^(\w+)Options$/.exec(kind)?.[1]
  if (game) return t('merge.changes.gameOptions', { game: t(`${game}.name`) })
  return t(`merge.changes.${kind}`, values, count)
}

/** Such as "3 answers and 1 child". Empty if nothing is added. */
export function addedText({ answers, students, classes }: MergeCounts): string {
  const counts = Object.entries({ answerCount: answers, studentCount: students, classCount: classes })
  return listText(counts.flatMap(([key, count]) => (count > 0 ? t(`copy.${key}`, count) : [])))
}

export function mergeText(outcome: MergeOutcome): string {
  const { erased, details, copies } = outcome
  const added = addedText(outcome)
  const leftOut = copies.filter(({ problem }) => problem).length
  return [
    t(added ? 'merge.added' : 'merge.addedNothing', { added }),
    details.length > erased && t('merge.changed', details.length - erased),
    erased > 0 && t('merge.erased', erased),
    leftOut > 0 && t('merge.leftOutCount', leftOut),
  ]
    .filter(Boolean)
    .join(' ')
}
