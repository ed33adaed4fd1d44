import type { ReportPeriod } from '../../core/learning/growth'
import type { Progress } from '../../core/learning/progress'
import { t } from '../locales'
import { dayText, spanText } from '../locales/format'
import { periodText } from '../ui/progress/wording'

/** The options of a printout that can be about some days only. */
export type PeriodOptions = Partial<ReportPeriod>

export const periodIn = ({ from = null, to = null }: PeriodOptions): ReportPeriod => ({ from, to })

/** For a page's heading: the days that were chosen, or else those on which there are answers. */
export function periodLine({ from, to }: ReportPeriod, days: Progress['days']): string {
  if (from && to) return spanText({ from, to })
  if (from) return t('period.since', { day: dayText(from) })
  return to ? t('period.upTo', { day: dayText(to) }) : periodText(days)
}
