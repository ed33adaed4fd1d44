import { z } from 'zod'
import type { DatesCheck, DatesPutRight } from '../dates'
import { id } from '../values'
import { nothing, route } from './route'

const day = z.iso.date()

export const datesRoutes = {
  'dates.check': route('teacher', nothing),
  'dates.confirmToday': route('teacher', z.object({ today: day })),
  /** The spells' last day, as it was shown, was really `realDay`. The same day twice says that their dates are right. */
  'dates.putRight': route(
    'teacher',
    z.object({ spellIds: z.array(z.string().max(200)).min(1).max(100_000), lastDay: day, realDay: day }),
  ),
  'dates.corrections': route('teacher', nothing),
  'dates.undo': route('teacher', z.object({ correctionId: id })),
}

export interface DatesOutputs {
  'dates.check': DatesCheck
  'dates.putRight': { correctionId: string }
  'dates.corrections': DatesPutRight[]
}
