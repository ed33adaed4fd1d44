import type { Lesson } from '../../../api/lessons'
import { t } from '../../locales'
import { clockText, dayText } from '../../locales/format'

export function whenText({ day, startedMs }: Lesson): string {
  return t('common.dateAndTime', { date: dayText(day), time: clockText(startedMs) })
}
