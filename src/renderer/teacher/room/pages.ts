import type { Pages } from '../../pages'

export const roomPages: Pages = {
  ofClass: [{ path: 'room', name: 'room', component: () => import('./RoomPage.vue') }],
}
