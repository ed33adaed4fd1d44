import type { Pages } from '../../pages'

export const stationSetupPages: Pages = {
  ofClass: [
    { path: 'station', name: 'station-setup', component: () => import('./StationPage.vue') },
    { path: 'comfort', name: 'comfort', component: () => import('./ComfortPage.vue') },
  ],
}
