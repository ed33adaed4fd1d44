import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import { activities } from '../activities'
import DealHere from './DealHere.vue'
import RoomHome from './RoomHome.vue'
import RoomTable from './RoomTable.vue'
import TakeSeats from './TakeSeats.vue'
import WhoseTurn from './WhoseTurn.vue'

/** The pages have the names that they have on the teacher's PC, so an activity finds its way out on both. */
const activityPages = activities.flatMap(({ kind, id, screen }): RouteRecordRaw[] => {
  const setup = { path: `/${id}/new/:classId`, name: `${id}-setup` }
  const work = { name: id, component: screen, props: true }
  if (kind === 'game')
    return [
      { ...setup, component: DealHere, props: ({ params }) => ({ ...params, activity: id }) },
      { ...work, path: `/${id}/:gameId` },
    ]
  return [
    { ...setup, component: WhoseTurn, props: { activity: id } },
    { ...work, path: `/${id}/:classId/:studentId` },
  ]
})

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', name: 'home', component: RoomHome },
    { path: '/seats', name: 'seats', component: TakeSeats },
    { path: '/table', name: 'table', component: RoomTable },
    ...activityPages,
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
