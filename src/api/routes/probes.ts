import { z } from 'zod'
import type { Fluency, FluentPoint, PacePoint } from '../../core/learning/fluency'
import { HIGHEST_TARGET, type Course, type Goal, type Probe, type ProbeForm } from '../../core/probes/goal'
import { PROBE_MINUTES } from '../../core/probes/questions'
import type { Student } from '../../core/roster/student'
import { count, factSet, id } from '../values'
import { inClass, route } from './route'

const goal = z.object({
  set: factSet,
  minutes: z.literal(PROBE_MINUTES),
  target: count.min(1).max(HIGHEST_TARGET),
  byDay: z.iso.date(),
  fromDay: z.iso.date().nullable(),
}) satisfies z.ZodType<Goal>

/** For one student, or for the whole class if that is null. */
const selection = inClass.extend({ studentId: id.nullable() })

export const probeRoutes = {
  'fluency.ofClass': route('teacher', selection),
  'fluency.overTime': route('teacher', inClass.extend({ studentId: id })),
  'probes.ofClass': route('teacher', selection),
  /** A child has one paper probe a day, so marking it again corrects it. Null takes the score back. */
  'probes.markPaper': route(
    'teacher',
    inClass.extend({
      day: z.iso.date(),
      scores: z.array(z.object({ studentId: id, right: count.nullable() })).max(1000),
    }),
  ),
  /** Null ends the goal, and keeps the probes. */
  'goals.set': route('teacher', z.object({ studentId: id, goal: goal.nullable() })),
}

export interface ChildFluency extends Fluency {
  studentId: string
  /** Empty if the child's speed is switched off. */
  pace: PacePoint[]
}

export interface ChildProbes {
  student: Student
  /** What their next probe will be: their goal's set, or else their present one. */
  form: ProbeForm
  goal: Goal | null
  course: Course
  /** Those of other sets, or from before the goal. */
  others: Probe[]
}

export interface ProbeOutputs {
  'fluency.ofClass': ChildFluency[]
  'fluency.overTime': FluentPoint[]
  'probes.ofClass': ChildProbes[]
}
