import { z } from 'zod'
import { CHILD_COMFORTS, COMFORTS, type Comforts } from '../../core/comfort'
import { STUDENT_AVATARS } from '../../core/roster/avatars'
import { MOST_ROWS } from '../../core/roster/list/list'
import { MOST_AT_ONCE } from '../../core/roster/names'
import {
  arrivals,
  MATCH_RULES,
  type ImportedByCommand,
  type ImportedList,
  type LatestImport,
  type PlannedArrival,
} from '../lists'
import type { SchoolClass } from '../records'
import { playSettings, teacherSettings, type Settings } from '../settings'
import { learningSettings } from '../sittings'
import { className, factSet, id, milliseconds, name } from '../values'
import { enrolment, inClass, nothing, route } from './route'

const names = z.array(name).max(MOST_AT_ONCE)

export const schoolRoutes = {
  'classes.list': route('seated', nothing),
  'classes.create': route('teacher', z.object({ name: className, deck: factSet, students: arrivals })),
  'classes.rename': route('teacher', inClass.extend({ name: className })),
  'classes.setArchived': route('teacher', inClass.extend({ isArchived: z.boolean(), name: className.optional() })),
  'classes.moveUp': route('teacher', inClass.extend({ name: className, leaverIds: z.array(id).max(MOST_ROWS) })),
  'classes.setDeck': route('teacher', inClass.extend({ deck: factSet })),
  'classes.setLearning': route('teacher', inClass.extend({ learning: learningSettings })),
  'command.findClass': route('command', z.object({ name: z.string() })),
  'sample.create': route('teacher', z.object({ name: className, students: names })),
  'sample.remove': route('teacher', nothing),

  'lists.match': route('teacher', z.object({ classId: id.nullable(), students: arrivals })),
  'lists.import': route('teacher', z.object({ deck: factSet, students: arrivals })),
  'command.importRoster': route('command', z.object({ students: arrivals, matches: z.enum(MATCH_RULES).optional() })),
  'lists.latest': route('teacher', inClass),
  'lists.undo': route('teacher', z.object({ importId: id })),

  'students.add': route('teacher', inClass.extend({ students: arrivals })),
  'students.edit': route('teacher', z.object({ studentId: id, name, avatar: z.enum(STUDENT_AVATARS) })),
  'students.move': route('teacher', enrolment.extend({ toClassId: id })),
  'students.setRemoved': route('teacher', enrolment.extend({ isRemoved: z.boolean() })),
  'students.setOwnSet': route('teacher', z.object({ studentId: id, ownSet: factSet.nullable() })),
  'students.setQuickLimit': route('teacher', z.object({ studentId: id, quickMs: milliseconds.nullable() })),
  'students.forgetTyping': route('teacher', z.object({ studentId: id })),

  'comfort.list': route('seated', nothing),
  'comfort.set': route(
    'teacher',
    z
      .object({ studentId: id.nullable(), name: z.enum(CHILD_COMFORTS), isOn: z.boolean() })
      .refine(({ studentId, name }) => studentId !== null || COMFORTS.some((one) => one === name), 'only for a child'),
  ),

  'settings.get': route('seated', nothing),
  'settings.setForPlay': route('seated', playSettings.partial()),
  'settings.setForTeacher': route('teacher', teacherSettings.partial()),
}

export interface SchoolOutputs {
  'classes.list': SchoolClass[]
  'classes.create': { classId: string }
  'command.findClass': { id: string; name: string; studentCount: number }
  'command.importRoster': ImportedByCommand
  'sample.create': { classId: string }
  'lists.match': PlannedArrival[]
  'lists.import': ImportedList
  'lists.latest': LatestImport | null
  'lists.undo': { kept: number }
  'students.add': ImportedList
  'comfort.list': Comforts
  'settings.get': Settings
}
