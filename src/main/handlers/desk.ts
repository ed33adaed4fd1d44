import type { deskRoutes } from '../../api/routes/desk'
import { claimsOf } from '../storage/claims'
import { classProgress, factHistory } from '../storage/progress'
import { checksOf } from '../storage/sittings'
import type { Handlers } from './handler'

export const deskHandlers: Handlers<typeof deskRoutes> = {
  'progress.ofClass': (store, { classId, studentId }) => classProgress(store, classId, studentId),
  'progress.checks': (store, { studentId }) => checksOf(store, studentId),
  'progress.claims': (store, { studentId }) => claimsOf(store, studentId),
  'progress.history': (store, { studentId, fact }) => factHistory(store, studentId, fact),
}
