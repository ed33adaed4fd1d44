import type { Pages } from '../../pages'

export const fluencyPages: Pages = {
  ofClass: [
    {
      path: 'fluency/:studentId',
      name: 'goal',
      meta: { tab: 'progress' },
      component: () => import('./GoalPage.vue'),
      props: ({ params }) => ({ studentId: params.studentId }),
    },
  ],
}
