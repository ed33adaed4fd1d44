import type { RouteRecordRaw } from 'vue-router'
import { activities } from '../activities'
import type { Pages } from '../../pages'

const ledGames = activities
  .filter(({ kind }) => kind === 'game')
  .map(({ id, screen }): RouteRecordRaw => ({
    path: `/${id}/led/:gameId`,
    name: `${id}-led`,
    meta: { access: 'led' },
    component: screen,
    props: true,
  }))

export const stationPages: Pages = {
  whole: [
    ...ledGames,
    { path: '/station/:classId', name: 'station', component: () => import('./StationScreen.vue'), props: true },
  ],
}
