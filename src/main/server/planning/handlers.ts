import type { planningRoutes } from '../../../api/routes/planning'
import { factOf } from '../../../core/facts/fact'
import type { Handlers } from '../handler'
import { recordHelp } from '../record/help'
import { roomOf } from '../room/hosting'
import { giveSettings, requireListed, savedGroupsOf, saveGroup, setAdults, setGroupRemoved } from './groups'
import { setWeeks, thisMonday, weeksOf } from './weeks'

export const planningHandlers: Handlers<typeof planningRoutes> = {
  'weeks.list': (store, { classId }) => ({ thisMonday: thisMonday(store), weeks: weeksOf(store, classId) }),
  'weeks.set': (store, { classId, weeks }) => setWeeks(store, classId, weeks),
  'groups.setAdults': setAdults,
  'groups.list': (store, { classId }) => savedGroupsOf(store, classId),
  'groups.save': saveGroup,
  'groups.setRemoved': setGroupRemoved,
  'groups.give': (store, { children }, { server }) => {
    giveSettings(store, children)
    roomOf(server)?.tellScreens()
  },
  'groups.show': (store, { classId, studentIds, facts }) =>
    store.transaction(() => recordHelp(store, classId, requireListed(store, classId, studentIds), facts.map(factOf))),
}
