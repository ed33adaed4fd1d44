import type { Pages } from '../../pages'

export const backupPages: Pages = {
  desk: [{ path: 'backups', name: 'safekeeping', component: () => import('./BackupsPage.vue') }],
}
