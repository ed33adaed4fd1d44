import type { MergeCounts } from '../../../api/backups'
import { t } from '../../locales'
import { clockText, dateText } from '../../locales/format'

export function whenText(timeMs: number): string {
  const [date, time] = [dateText(new Date(timeMs)), clockText(timeMs)]
  return date === dateText(new Date()) ? t('backups.today', { time }) : t('common.dateAndTime', { date, time })
}

export function mergeText({ answers, students, classes, erased, changes }: MergeCounts): string {
  const added = t('copy.merge.done', {
    answers: t('copy.answerCount', answers),
    students: t('copy.studentCount', students),
    classes: t('copy.classCount', classes),
  })
  if (erased > 0) return `${added} ${t('copy.merge.erased', erased)}`
  if (answers + students + classes > 0) return added
  return t(changes > 0 ? 'copy.merge.onlyEdits' : 'copy.merge.nothingNew')
}
