import { z } from 'zod'
import { action, choice, type SittingScreen, type Welcome } from '../sittings'
import { count, id } from '../values'
import { enrolment, route } from './route'

/** The screen makes up a sitting's id, so that a start that arrives twice starts one sitting. */
const ownSitting = z.object({ studentId: id, sittingId: id })

export const sittingRoutes = {
  'sittings.welcome': route('seated', enrolment),
  'sittings.start': route('seated', ownSitting.extend({ classId: id, choice })),
  // `secondsAtWork` is how long the child has practised, less the pauses and absences that only their screen sees.
  'sittings.step': route('seated', ownSitting.extend({ number: count.min(1), action, secondsAtWork: count })),
  'sittings.resume': route('seated', ownSitting),
}

export interface SittingOutputs {
  'sittings.welcome': Welcome
  'sittings.start': SittingScreen
  'sittings.step': SittingScreen
  'sittings.resume': SittingScreen | null
}
