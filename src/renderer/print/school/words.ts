import type { GroupFigures } from '../../../core/learning/school-figures'
import { t } from '../../locales'
import { meanText, scoreText } from '../../locales/format'
import { fitted } from '../text-fit'

/** A long name is set smaller, and never cut: two classes may differ only in their last letter. */
export const nameStyleOf = (name: string, rowMm: number) =>
  fitted(name, { widthMm: 39, heightMm: rowMm - 0.3, mostPoints: 10, weight: 'bold' }, 1.05).style

const meanOrNone = (mean: number | null) => (mean === null ? t('schoolPage.none') : meanText(mean))

function changeText(change: number | null): string {
  if (change === null) return t('schoolPage.none')
  const by = meanText(Math.abs(change))
  return change === 0 ? by : t(`schoolPage.${change > 0 ? 'up' : 'down'}`, { by })
}

export function figureTextsOf(group: GroupFigures) {
  return {
    tables: meanOrNone(group.meanTables),
    tablesChange: changeText(group.tablesChange),
    check: meanOrNone(group.checkMean),
    checkChange: changeText(group.checkChange),
    practising: scoreText({ right: group.practisingCount, outOf: group.childCount }),
  }
}
