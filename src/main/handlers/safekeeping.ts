import type { safekeepingRoutes } from '../../api/routes/safekeeping'
import { inBackground } from '../background'
import { cancelJob } from '../window/jobs'
import type { Handlers } from './handler'

export const safekeepingHandlers: Handlers<typeof safekeepingRoutes> = {
  'students.erase': (store, { studentId }) => inBackground(store, 'erase', studentId),
  'jobs.cancel': (_store, _input, sender) => cancelJob(sender),
}
