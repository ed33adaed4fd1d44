import { percentOnFullMarks, type CheckFigures, type ListedCheck } from '../../../core/check/class-checks'
import { QUESTION_COUNT } from '../../../core/learning/tables-check'
import { t } from '../../locales'
import { meanText, percentText, scoreText } from '../../locales/format'

/** The three that a school reports. */
export function keyFiguresOf(figures: CheckFigures) {
  const { mean, satCount, fullMarksCount, notSatIds } = figures
  const percent = percentOnFullMarks(figures)
  return [
    {
      name: t('classChecks.mean'),
      value: mean === null ? t('common.none') : meanText(mean),
      note: mean === null ? '' : t('classChecks.meanOf', { all: QUESTION_COUNT }),
    },
    {
      name: t('classChecks.fullMarks'),
      value: percent === null ? t('common.none') : percentText(percent),
      note: percent === null ? '' : t('classChecks.fullMarksOf', { n: fullMarksCount, all: satCount }),
    },
    { name: t('classChecks.sat'), value: satCount, note: t('classChecks.satOf', satCount + notSatIds.length) },
  ]
}

export function markText({ right, aside }: ListedCheck): string {
  return aside ? t('classChecks.aside', { right }) : String(right)
}

export function checkLabel({ right, asked, aside }: ListedCheck): string {
  const score = scoreText({ right, outOf: asked })
  return aside ? t('classChecks.asideLabel', { score, reason: t(`classChecks.asides.${aside}`) }) : score
}
