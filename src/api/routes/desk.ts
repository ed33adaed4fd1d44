import { z } from 'zod'
import type { Plan } from '../../core/learning/plan'
import {
  answerFilter,
  answersQuery,
  occasionId,
  type AnswersFound,
  type Correction,
  type Occasion,
  type OccasionSummary,
  type StudentTrend,
} from '../desk'
import type { CheckResult, ClaimEntry, HistoryEntry, StudentProgress } from '../records'
import { count, factKey, factSet, id } from '../values'
import { enrolment, inClass, route } from './route'

/** For one student, or for the whole class if that is null. */
const selection = inClass.extend({ studentId: id.nullable(), filter: answerFilter.optional() })

export const deskRoutes = {
  'progress.ofClass': route('teacher', selection),
  'progress.trend': route('teacher', selection.extend({ onlySet: z.boolean().optional() })),
  'progress.activities': route('teacher', inClass),
  'progress.answers': route('teacher', answersQuery),
  'progress.checks': route('teacher', z.object({ studentId: id })),
  'progress.claims': route('teacher', z.object({ studentId: id })),
  'progress.history': route('teacher', z.object({ studentId: id, fact: factKey, filter: answerFilter.optional() })),
  'progress.plan': route('teacher', inClass),
  'progress.moveOn': route('teacher', z.array(z.object({ studentId: id, ownSet: factSet.nullable() })).max(10_000)),

  'record.occasions': route('teacher', inClass.extend({ filter: answerFilter, most: count })),
  'record.summary': route('teacher', inClass.extend({ occasionId })),
  /** With no child to move them to, the answers are struck out. */
  'record.correct': route('teacher', enrolment.extend({ occasionId, toStudentId: id.nullable() })),
  'record.corrections': route('teacher', inClass),
  'record.undo': route('teacher', z.object({ correctionId: id })),
}

export interface DeskOutputs {
  'progress.ofClass': StudentProgress[]
  'progress.trend': StudentTrend[]
  'progress.activities': string[]
  'progress.answers': AnswersFound
  'progress.checks': CheckResult[]
  'progress.claims': ClaimEntry[]
  'progress.history': HistoryEntry[]
  'progress.plan': Plan
  'record.occasions': Occasion[]
  'record.summary': OccasionSummary
  'record.correct': { correctionId: string }
  'record.corrections': Correction[]
}
