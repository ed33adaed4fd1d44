import { z } from 'zod'
import { answerFilter, occasionId, type Correction, type Occasion, type OccasionSummary } from '../desk'
import { count, id } from '../values'
import { enrolment, inClass, route } from './route'

export const recordRoutes = {
  'record.occasions': route('teacher', inClass.extend({ filter: answerFilter, most: count })),
  'record.summary': route('teacher', inClass.extend({ occasionId })),
  /** With no child to move them to, the answers are struck out. */
  'record.correct': route('teacher', enrolment.extend({ occasionId, toStudentId: id.nullable() })),
  'record.corrections': route('teacher', inClass),
  'record.undo': route('teacher', z.object({ correctionId: id })),
}

export interface RecordOutputs {
  'record.occasions': Occasion[]
  'record.summary': OccasionSummary
  'record.correct': { correctionId: string }
  'record.corrections': Correction[]
}
