import type { Pages } from '../../pages'

const led = { access: 'led' }
const teacher = { access: 'teacher' }

export const lessonPages: Pages = {
  whole: [
    {
      path: '/lesson/new/:classId',
      name: 'lesson-start',
      meta: teacher,
      component: () => import('./StartPage.vue'),
      props: true,
    },
    { path: '/lesson/:lessonId', name: 'lesson', meta: led, component: () => import('./LessonPage.vue'), props: true },
    {
      path: '/lesson/:lessonId/boards',
      name: 'lesson-boards',
      meta: teacher,
      component: () => import('./BoardsPage.vue'),
      props: true,
    },
    {
      path: '/lesson/:lessonId/summary',
      name: 'lesson-summary',
      meta: teacher,
      component: () => import('./SummaryPage.vue'),
      props: true,
    },
    {
      path: '/group/:classId',
      name: 'group-slides',
      meta: teacher,
      component: () => import('../tomorrow/GroupSlidesPage.vue'),
      props: true,
    },
    { path: '/projector', name: 'projector', meta: led, component: () => import('./stage/ProjectorWindow.vue') },
  ],
  desk: [{ path: 'help', name: 'help', component: () => import('./HelpPage.vue') }],
}
