import type { Pages } from '../pages'

export const safekeepingPages: Pages = {
  desk: [{ path: 'backups', name: 'safekeeping', component: () => import('./BackupsPage.vue') }],
}
