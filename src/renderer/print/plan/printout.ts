import { h } from 'vue'
import { call } from '../../bridge'
import { t } from '../../locales'
import type { Printout } from '../printout'
import PlanSheet from './PlanSheet.vue'

export const planForAssistant: Printout<{ isNextWeek: boolean }> = {
  kind: 'plan',
  title: () => t('rota.sheet.title'),
  shelf: { group: 'teacher', about: () => t('rota.sheet.about') },
  scope: 'class',
  defaults: (_, query) => ({ isNextWeek: query.week === 'next' }),
  async pages({ paper, schoolClass, options: { isNextWeek } }) {
    const plan = await call('progress.plan', { classId: schoolClass.id, isNextWeek })
    return [() => h(PlanSheet, { paper, schoolClass, plan })]
  },
}
