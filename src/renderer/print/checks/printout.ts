import { h } from 'vue'
import type { Paper } from '../../../api/settings'
import { inPagesOf } from '../../../core/paper/paginate'
import { call } from '../../bridge'
import { t } from '../../locales'
import { periodIn, type PeriodOptions } from '../period'
import PeriodChoice from '../PeriodChoice.vue'
import type { Printout } from '../printout'
import CheckSheet from './CheckSheet.vue'

/** The first page has the class's figures too. */
const ROWS: Record<Paper, { first: number; later: number }> = {
  a4: { first: 35, later: 44 },
  letter: { first: 31, later: 40 },
}

const dayIn = (value: unknown) => (typeof value === 'string' ? value : null)

export const classChecks: Printout<PeriodOptions> = {
  kind: 'check',
  title: () => t('classChecks.title'),
  shelf: { group: 'reports', about: () => t('classChecks.about') },
  scope: 'class',
  defaults: (_schoolClass, { from, to }) => ({ from: dayIn(from), to: dayIn(to) }),
  controls: PeriodChoice,
  async pages({ schoolClass, students, paper, options }) {
    const period = periodIn(options)
    const checks = await call('checks.ofClass', { classId: schoolClass.id, ...period })
    const children = students.flatMap(({ id }) => checks.children.filter(({ student }) => student.id === id))
    const { first, later } = ROWS[paper]
    const pages = [children.slice(0, first), ...inPagesOf(later, children.slice(first))]
    return pages.map((rows, index) => {
      const pageLabel = pages.length > 1 ? t('report.page', { page: index + 1, pages: pages.length }) : ''
      return () => h(CheckSheet, { schoolClass, paper, period, checks, rows, pageLabel, isFirst: index === 0 })
    })
  },
}
