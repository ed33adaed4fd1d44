import { h } from 'vue'
import { t } from '../../locales'
import type { Printout } from '../printout'
import RecoverySheet from './RecoverySheet.vue'

export const recoverySheet: Printout<{ code: string }> = {
  kind: 'recoveryCode',
  title: () => t('pin.sheet.title'),
  scope: 'none',
  pages: ({ paper, options: { code } }) => [() => h(RecoverySheet, { code, paper })],
}
