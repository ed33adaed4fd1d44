import type { Pages } from '../../pages'

export const roomPages: Pages = {
  whole: [{ path: '/room/river', name: 'room-river', component: () => import('./RiverPage.vue') }],
  ofClass: [{ path: 'room', name: 'room', component: () => import('./RoomPage.vue') }],
}
