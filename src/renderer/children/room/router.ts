import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import { activities } from '../activities'
import RoomHome from './RoomHome.vue'
import TakeSeats from './TakeSeats.vue'
import WhoseTurn from './WhoseTurn.vue'

/** The pages have the names that they have on the teacher's PC, so an activity finds its way out on both. */
const sittingPages = activities
  .filter(({ kind }) => kind === 'sitting')
  .flatMap(({ id, screen }): RouteRecordRaw[] => [
    { path: `/${id}/new/:classId`, name: `${id}-setup`, component: WhoseTurn, props: { activity: id } },
    { path: `/${id}/:classId/:studentId`, name: id, component: screen, props: true },
  ])

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', name: 'home', component: RoomHome },
    { path: '/seats', name: 'seats', component: TakeSeats },
    ...sittingPages,
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
