import { h } from 'vue'
import { effortOf, LEAST_FOR_EFFORT, reachOf } from '../../../core/learning/achievements'
import { addDays } from '../../../core/learning/days'
import { NO_FILTER } from '../../../core/learning/filter'
import { t } from '../../locales'
import { today } from '../../locales/format'
import { progressOfEach } from '../figures'
import { forHome } from '../in-language'
import { listedAs } from '../listing'
import type { Printout } from '../printout'
import EffortCertificate from './EffortCertificate.vue'
import EffortControls from './EffortControls.vue'
import { PERIOD_DAYS, knownTablesOfEach, type EffortOptions, type TableOptions } from './options'
import TableCertificate from './TableCertificate.vue'
import TableControls from './TableControls.vue'

export const tableCertificates: Printout<TableOptions> = {
  ...listedAs('tableCertificate', 'home'),
  scope: 'children',
  isLandscape: true,
  defaults: () => ({ table: null }),
  controls: TableControls,
  whenEmpty: () => t('certificate.noTable'),
  async pages(request) {
    const { schoolClass, paper, options } = request
    return (await knownTablesOfEach(request)).flatMap(({ student, set, known }) => {
      const tables = known.filter((table) => table === (options.table ?? table))
      if (tables.length === 0) return []
      return forHome(student.id, () =>
        h(TableCertificate, { award: { student, schoolClass, paper }, tables, reach: reachOf(set) }),
      )
    })
  },
}

export const effortCertificates: Printout<EffortOptions> = {
  ...listedAs('effortCertificate', 'home'),
  scope: 'children',
  isLandscape: true,
  defaults: () => ({ period: 'all' }),
  controls: EffortControls,
  whenEmpty: () => t('certificate.noEffort', { least: LEAST_FOR_EFFORT }),
  async pages(request) {
    const { schoolClass, paper, options } = request
    const dayCount = PERIOD_DAYS[options.period]
    const from = dayCount === null ? null : addDays(today(), 1 - dayCount)
    return (await progressOfEach(request, { ...NO_FILTER, from })).flatMap(({ student, progress }) => {
      const effort = effortOf(progress)
      if (effort.answers < LEAST_FOR_EFFORT) return []
      return forHome(student.id, () =>
        h(EffortCertificate, { award: { student, schoolClass, paper }, effort, days: progress.days }),
      )
    })
  },
}
