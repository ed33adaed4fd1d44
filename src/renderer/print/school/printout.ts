import { h } from 'vue'
import type { Paper } from '../../../api/settings'
import { range } from '../../../core/lists'
import { call } from '../../bridge'
import { t } from '../../locales'
import { listedAs } from '../listing'
import { periodIn, type PeriodOptions } from '../period'
import type { Printout } from '../printout'
import { together } from '../sheets'
import SchoolControls from './SchoolControls.vue'
import SchoolPage from './SchoolPage.vue'

const CLASSES_A_PAGE: Record<Paper, number> = { a4: 28, letter: 24 }

export const schoolPage: Printout<PeriodOptions & { onlyClassId?: string | null }> = {
  ...listedAs('school', 'reports'),
  scope: 'none',
  defaults: ({ id, isSample, isArchived }) => ({ onlyClassId: isSample || isArchived ? id : null }),
  controls: SchoolControls,
  async pages({ paper, options }) {
    const period = periodIn(options)
    const figures = await call('reports.ofSchool', { classId: options.onlyClassId ?? null, period })
    const size = CLASSES_A_PAGE[paper]
    const pages = Math.ceil(figures.classes.length / size)
    const all = range(1, pages).map((page) => {
      const classes = figures.classes.slice((page - 1) * size, page * size)
      const pageLabel = pages > 1 ? t('report.page', { page, pages }) : ''
      return () => h(SchoolPage, { figures, classes, period, paper, pageLabel })
    })
    return together(all)
  },
}
