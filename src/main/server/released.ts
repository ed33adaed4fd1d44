import type { releasedRoutes } from '../../api/routes/released'
import { learnerOf, saveStep } from './play/sittings'
import { editStudent } from './school/roster'
import type { Handlers } from './handler'

export const releasedHandlers: Handlers<typeof releasedRoutes> = {
  'sittings.learner': (store, { classId, studentId }) => learnerOf(store, classId, studentId),
  'sittings.saveStep'(store, step) {
    saveStep(store, step)
    return learnerOf(store, step.sitting.classId, step.sitting.studentId)
  },
  'sittings.saveTyping': (store, { studentId, typing }) => editStudent(store, studentId, { typing }),
}
