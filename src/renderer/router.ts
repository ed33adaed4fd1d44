import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import { activities } from './children/activities'
import HomeScreen from './children/home/HomeScreen.vue'
import { lessonPages } from './teacher/lessons/pages'
import { guardPages, lockPages } from './teacher/lock/pages'
import type { Pages } from './pages'
import { paperPages } from './teacher/paper/pages'
import type { ActivityEntry } from './children/play/activity'
import { backupPages } from './teacher/backups/pages'
import { roomPages } from './teacher/room/pages'
import { stationPages } from './children/station/pages'
import { stationSetupPages } from './teacher/station/pages'
import { resumeStation } from './children/station/resume'

const pagesOf = (place: keyof Pages) =>
  [lessonPages, roomPages, stationPages, stationSetupPages, paperPages, backupPages, lockPages].flatMap(
    (pages) => pages[place] ?? [],
  )

const desk: RouteRecordRaw = {
  path: '/desk',
  meta: { access: 'teacher' },
  component: () => import('./teacher/TeacherDesk.vue'),
  children: [
    { path: 'new', name: 'new-class', component: () => import('./teacher/NewClassPage.vue') },
    ...pagesOf('desk'),
    {
      path: ':classId',
      component: () => import('./teacher/ClassFrame.vue'),
      props: ({ params }) => ({ classId: params.classId }),
      children: [
        {
          path: '',
          meta: { tab: 'progress' },
          component: () => import('./teacher/results/ResultsFrame.vue'),
          children: [
            { path: '', name: 'progress', component: () => import('./teacher/results/GlancePage.vue') },
            { path: 'matrix', name: 'matrix', component: () => import('./teacher/results/MatrixPage.vue') },
            { path: 'causes', name: 'causes', component: () => import('./teacher/results/CausesPage.vue') },
            { path: 'trend', name: 'trend', component: () => import('./teacher/results/TrendPage.vue') },
            { path: 'record', name: 'occasions', component: () => import('./teacher/record/OccasionsPage.vue') },
          ],
        },
        {
          path: 'record/:occasionId',
          name: 'summary',
          meta: { tab: 'progress' },
          component: () => import('./teacher/record/SummaryPage.vue'),
          props: ({ params }) => ({ occasionId: params.occasionId }),
        },
        { path: 'tomorrow', name: 'tomorrow', component: () => import('./teacher/tomorrow/TomorrowPage.vue') },
        {
          path: 'student/:studentId',
          name: 'student',
          meta: { tab: 'progress' },
          component: () => import('./teacher/student/StudentPage.vue'),
          props: ({ params }) => ({ studentId: params.studentId }),
        },
        { path: 'students', name: 'roster', component: () => import('./teacher/RosterPage.vue') },
        { path: 'deck', name: 'deck', component: () => import('./teacher/DeckPage.vue') },
        { path: 'learning', name: 'learning', component: () => import('./teacher/LearningPage.vue') },
        { path: 'reports', name: 'reports', component: () => import('./teacher/ReportsPage.vue') },
        ...pagesOf('ofClass'),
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
    {
      ...setup,
      component: () => import('./children/play/WhoAreYou.vue'),
      props: ({ params }) => ({ ...params, activity: id }),
    },
    { path: `/${id}/:classId/:studentId`, name: id, component: screen, props: true },
  ]
}

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', name: 'home', component: HomeScreen },
    ...activities.flatMap(routesOf),
    ...pagesOf('whole'),
    desk,
    { path: '/print', name: 'print', component: () => import('./print/PrintWindow.vue') },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})

guardPages(router)
resumeStation(router)
