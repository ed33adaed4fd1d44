import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import { activities } from './activities'
import HomeScreen from './home/HomeScreen.vue'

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
        { path: 'reports', name: 'reports', component: () => import('./teacher/ReportsPage.vue') },
      ],
    },
  ],
}

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', name: 'home', component: HomeScreen },
    ...activities.flatMap(({ id, setup, screen }): RouteRecordRaw[] => [
      { path: `/${id}/new/:classId`, name: `${id}-setup`, component: setup, props: true },
      { path: `/${id}/:gameId`, name: id, component: screen, props: true },
    ]),
    desk,
    { path: '/print', name: 'print', component: () => import('./print/PrintWindow.vue') },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
