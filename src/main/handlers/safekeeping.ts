import type { safekeepingRoutes } from '../../api/routes/safekeeping'
import { eraseStudent } from '../storage/students'
import { cancelJob } from '../window/jobs'
import type { Handlers } from './handler'

export const safekeepingHandlers: Handlers<typeof safekeepingRoutes> = {
  'students.erase': (store, { studentId }) => eraseStudent(store, studentId),
  'jobs.cancel': (_store, _input, sender) => cancelJob(sender),
}
