import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import { activities } from './children/activities'
import HomeScreen from './children/home/HomeScreen.vue'
import { lessonPages } from './teacher/lessons/pages'
import { guardPages, lockPages } from './teacher/lock/pages'
import type { Pages } from './pages'
import { paperPages } from './teacher/paper/pages'
import type { ActivityEntry } from './children/play/activity'
import { backupPages } from './teacher/backups/pages'
import { fluencyPages } from './teacher/fluency/pages'
import { roomPages } from './teacher/room/pages'
import { stationPages } from './children/station/pages'
import { CLASS_TABS } from './teacher/class-tabs'
import { resumeStation } from './children/station/resume'

const pagesOf = (place: keyof Pages) =>
  [lessonPages, roomPages, stationPages, paperPages, fluencyPages, backupPages, lockPages].flatMap(
    (pages) => pages[place] ?? [],
  )

const { progress, ...otherTabs } = CLASS_TABS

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
        { path: '', component: () => import('./teacher/results/ResultsFrame.vue'), children: progress },
        ...Object.values(otherTabs).flat(),
        {
          path: 'record/:occasionId',
          name: 'summary',
          meta: { tab: 'progress' },
          component: () => import('./teacher/record/SummaryPage.vue'),
          props: ({ params }) => ({ occasionId: params.occasionId }),
        },
        {
          path: 'student/:studentId',
          name: 'student',
          meta: { tab: 'progress' },
          component: () => import('./teacher/student/StudentPage.vue'),
          props: ({ params }) => ({ studentId: params.studentId }),
        },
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
