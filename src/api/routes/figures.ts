import { z } from 'zod'
import type { ClassChecks } from '../../core/check/class-checks'
import type { Plan } from '../../core/learning/plan'
import { answerFilter, answersQuery, type AnswersFound, type StudentTrend } from '../desk'
import type { CheckResult, ClaimEntry, HistoryEntry, StudentProgress } from '../records'
import { factKey, factSet, id } from '../values'
import { inClass, route } from './route'

/** For one student, or for the whole class if that is null. */
const selection = inClass.extend({ studentId: id.nullable(), filter: answerFilter.optional() })

export const figureRoutes = {
  'progress.ofClass': route('teacher', selection),
  'progress.trend': route('teacher', selection.extend({ onlySet: z.boolean().optional() })),
  'progress.activities': route('teacher', inClass),
  'progress.hasDivided': route('teacher', inClass),
  'progress.answers': route('teacher', answersQuery),
  'progress.checks': route('teacher', z.object({ studentId: id })),
  'checks.ofClass': route('teacher', inClass.extend(answerFilter.pick({ from: true, to: true }).shape)),
  'progress.claims': route('teacher', z.object({ studentId: id })),
  'progress.history': route('teacher', z.object({ studentId: id, fact: factKey, filter: answerFilter.optional() })),
  'progress.plan': route('teacher', inClass.extend({ isNextWeek: z.boolean().optional() })),
  'progress.moveOn': route('teacher', z.array(z.object({ studentId: id, ownSet: factSet.nullable() })).max(10_000)),
}

export interface FigureOutputs {
  'progress.ofClass': StudentProgress[]
  'progress.trend': StudentTrend[]
  'progress.activities': string[]
  'progress.hasDivided': boolean
  'progress.answers': AnswersFound
  'progress.checks': CheckResult[]
  'checks.ofClass': ClassChecks
  'progress.claims': ClaimEntry[]
  'progress.history': HistoryEntry[]
  'progress.plan': Plan
}
