import { z } from 'zod'
import type { CheckResult, ClaimEntry, HistoryEntry, StudentProgress } from '../records'
import { factKey, id } from '../values'
import { inClass, route } from './route'

export const deskRoutes = {
  'progress.ofClass': route('teacher', inClass.extend({ studentId: id.nullable() })),
  'progress.checks': route('teacher', z.object({ studentId: id })),
  'progress.claims': route('teacher', z.object({ studentId: id })),
  'progress.history': route('teacher', z.object({ studentId: id, fact: factKey })),
}

export interface DeskOutputs {
  'progress.ofClass': StudentProgress[]
  'progress.checks': CheckResult[]
  'progress.claims': ClaimEntry[]
  'progress.history': HistoryEntry[]
}
