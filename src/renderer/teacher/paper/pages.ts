import type { RouteLocation } from 'vue-router'
import type { Pages } from '../../pages'

const ofSet = { meta: { tab: 'print' }, props: ({ params }: RouteLocation) => ({ setId: params.setId }) }

export const paperPages: Pages = {
  ofClass: [
    { path: 'paper/:setId/print', name: 'paper-reprint', component: () => import('./ReprintPage.vue'), ...ofSet },
    { path: 'paper/:setId/mark', name: 'paper-mark', component: () => import('./MarkingPage.vue'), ...ofSet },
  ],
}
