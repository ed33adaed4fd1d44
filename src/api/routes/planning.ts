import { z } from 'zod'
import { ADULT_COUNTS } from '../../core/learning/rota'
import { MOST_AT_ONCE } from '../../core/roster/names'
import { childSettings, week, type ClassWeeks, type SavedGroup } from '../planning'
import { className, id, tableFacts } from '../values'
import { inClass, route } from './route'

const MOST_WEEKS = 520

const studentIds = z.array(id).max(MOST_AT_ONCE)
const ofGroup = inClass.extend({ groupId: id })

export const planningRoutes = {
  'weeks.list': route('teacher', inClass),
  'weeks.set': route('teacher', inClass.extend({ weeks: z.array(week).max(MOST_WEEKS) })),
  'groups.setAdults': route('teacher', inClass.extend({ adults: z.literal(ADULT_COUNTS) })),
  'groups.list': route('teacher', inClass),
  'groups.save': route('teacher', ofGroup.extend({ name: className, studentIds })),
  'groups.setRemoved': route('teacher', ofGroup.extend({ isRemoved: z.boolean() })),
  'groups.give': route('teacher', z.object({ children: z.array(childSettings).max(MOST_AT_ONCE) })),
  'groups.show': route('teacher', inClass.extend({ studentIds, facts: tableFacts })),
}

export interface PlanningOutputs {
  'weeks.list': ClassWeeks
  'groups.list': SavedGroup[]
}
