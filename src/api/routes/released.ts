import { z } from 'zod'
import type { FactKey } from '../../core/facts/fact'
import { isMarkEarned } from '../../core/learning/mark'
import type { FactKnowledge } from '../../core/learning/practice/knowledge'
import { CHECK_KINDS } from '../../core/learning/settings'
import { typingTime } from '../sittings'
import { count, evidence, id } from '../values'
import { enrolment, route } from './route'

/** A step whose question and help are the caller's own. They are numbered from 1, so that one sent twice is saved once. */
export const stepToSave = z.object({
  sitting: z.object({
    id,
    classId: id,
    studentId: id,
    activity: z.enum(['animals', 'learn', 'practice', 'check']),
    check: z.object({ kind: z.enum([...CHECK_KINDS, 'national-untimed']), questionCount: count.max(100) }).nullable(),
  }),
  number: count.min(1),
  evidence: evidence.refine(({ responses }) => responses.every(isMarkEarned), 'marked against the arithmetic'),
  isLast: z.boolean(),
})
export type StepToSave = z.output<typeof stepToSave>

export interface Learner {
  facts: FactKey[]
  knowledge: FactKnowledge[]
  /** The local day. */
  today: string
  hasMetAnimals: boolean
  needsWarmUp: boolean
  needsPlacement: boolean
  riverLife: number
}

/** Routes that were released, and so go on answering. The app's own screens no longer call them. */
export const releasedRoutes = {
  'sittings.learner': route('play', enrolment),
  'sittings.saveStep': route('play', stepToSave),
  'sittings.saveTyping': route('play', z.object({ studentId: id, typing: typingTime })),
}

export interface ReleasedOutputs {
  'sittings.learner': Learner
  'sittings.saveStep': Learner
}
