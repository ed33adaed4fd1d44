import { z } from 'zod'
import { STUDENT_AVATARS } from '../../core/roster/avatars'
import { MOST_AT_ONCE } from '../../core/roster/names'
import type { SchoolClass } from '../records'
import { learningSettings } from '../sittings'
import { className, factSet, id, milliseconds, name } from '../values'
import { enrolment, inClass, nothing, route } from './route'

const names = z.array(name).max(MOST_AT_ONCE)

export const schoolRoutes = {
  'classes.list': route('play', nothing),
  'classes.create': route('teacher', z.object({ name: className, deck: factSet, students: names })),
  'classes.rename': route('teacher', inClass.extend({ name: className })),
  'classes.setArchived': route('teacher', inClass.extend({ isArchived: z.boolean() })),
  'classes.setDeck': route('teacher', inClass.extend({ deck: factSet })),
  'classes.setLearning': route('teacher', inClass.extend({ learning: learningSettings })),
  'sample.create': route('teacher', z.object({ name: className, students: names })),
  'sample.remove': route('teacher', nothing),

  'students.add': route('teacher', inClass.extend({ students: names })),
  'students.edit': route('teacher', z.object({ studentId: id, name, avatar: z.enum(STUDENT_AVATARS) })),
  'students.move': route('teacher', enrolment.extend({ toClassId: id })),
  'students.setRemoved': route('teacher', enrolment.extend({ isRemoved: z.boolean() })),
  'students.setOwnSet': route('teacher', z.object({ studentId: id, ownSet: factSet.nullable() })),
  'students.setQuickLimit': route('teacher', z.object({ studentId: id, quickMs: milliseconds.nullable() })),
  'students.forgetTyping': route('teacher', z.object({ studentId: id })),
}

export interface SchoolOutputs {
  'classes.list': SchoolClass[]
  'classes.create': { classId: string }
  'sample.create': { classId: string }
}
