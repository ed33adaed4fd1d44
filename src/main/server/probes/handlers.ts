import type { probeRoutes } from '../../../api/routes/probes'
import { inTurns } from '../database/steps'
import { classFluency, fluencyOverTime } from '../figures/fluency'
import type { Handlers } from '../handler'
import { setGoal } from './goals'
import { classProbes, markPaperProbes } from './probes'

export const probeHandlers: Handlers<typeof probeRoutes> = {
  'fluency.ofClass': (store, { classId, studentId }) => inTurns(store, classFluency(store, classId, studentId)),
  'fluency.overTime': (store, { classId, studentId }) => inTurns(store, fluencyOverTime(store, classId, studentId)),
  'probes.ofClass': (store, { classId, studentId }) => inTurns(store, classProbes(store, classId, studentId)),
  'probes.markPaper': markPaperProbes,
  'goals.set': (store, { studentId, goal }) => setGoal(store, studentId, goal),
}
