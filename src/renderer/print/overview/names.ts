import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { shortLabel } from '../../locales/format'
import { widthOf } from '../text-fit'

/** As many names as fit in so many ems, and then a count of the rest. */
export function namesWithin(
  room: number,
  children: readonly { student: Student }[],
  group: readonly Student[],
): string {
  const labels = children.map(({ student }) => shortLabel(student, group))
  for (let shown = labels.length; shown > 0; shown -= 1) {
    const names = labels.slice(0, shown).join(t('overview.nameSeparator'))
    const text = shown === labels.length ? names : t('overview.andMore', { names, n: labels.length - shown })
    if (widthOf(text) <= room) return text
  }
  return t('overview.children', labels.length)
}
