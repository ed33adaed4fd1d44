import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import { activities } from './activities'
import HomeScreen from './home/HomeScreen.vue'
import type { ActivityEntry } from './play/activity'

const desk: RouteRecordRaw = {
  path: '/desk',
  component: () => import('./teacher/TeacherDesk.vue'),
  children: [
    { path: 'new', name: 'new-class', component: () => import('./teacher/NewClassPage.vue') },
    {
      path: ':classId',
      component: () => import('./teacher/ClassFrame.vue'),
      props: ({ params }) => ({ classId: params.classId }),
      children: [
        { path: '', name: 'progress', component: () => import('./teacher/ClassProgressPage.vue') },
        {
          path: 'student/:studentId',
          name: 'student',
          component: () => import('./teacher/StudentPage.vue'),
          props: ({ params }) => ({ studentId: params.studentId }),
        },
        { path: 'students', name: 'roster', component: () => import('./teacher/RosterPage.vue') },
        { path: 'deck', name: 'deck', component: () => import('./teacher/DeckPage.vue') },
        { path: 'learning', name: 'learning', component: () => import('./teacher/LearningPage.vue') },
        { path: 'reports', name: 'reports', component: () => import('./teacher/ReportsPage.vue') },
      ],
    },
  ],
}

function routesOf(activity: ActivityEntry): RouteRecordRaw[] {
  const { id, screen } = activity
  const setup = { path: `/${id}/new/:classId`, name: `${id}-setup` }
  if (activity.kind === 'game') {
    return [
      { ...setup, component: activity.setup, props: true },
      { path: `/${id}/:gameId`, name: id, component: screen, props: true },
    ]
  }
  return [
    { ...setup, component: () => import('./play/WhoAreYou.vue'), props: ({ params }) => ({ ...params, activity: id }) },
    { path: `/${id}/:classId/:studentId`, name: id, component: screen, props: true },
  ]
}

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', name: 'home', component: HomeScreen },
    ...activities.flatMap(routesOf),
    desk,
    { path: '/print', name: 'print', component: () => import('./print/PrintWindow.vue') },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
