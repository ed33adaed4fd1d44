import { z } from 'zod'
import { STUDENT_AVATARS } from '../../core/roster/avatars'
import { MOST_MEGABYTES, MOST_ROWS, type Sheet } from '../../core/roster/list/list'
import { MOST_AT_ONCE } from '../../core/roster/names'
import {
  arrivals,
  DATE_ORDERS,
  exportRequest,
  type ImportCounts,
  type ImportedList,
  type LatestImport,
  type Newness,
} from '../lists'
import type { SchoolClass } from '../records'
import { learningSettings } from '../sittings'
import { className, factSet, id, milliseconds, name } from '../values'
import { enrolment, inClass, nothing, route } from './route'

const names = z.array(name).max(MOST_AT_ONCE)

/** There is room past the limit, so that a list that is too large gets its own refusal. */
const listContent = z.string().max(2 * MOST_MEGABYTES * 2 ** 20)

export const schoolRoutes = {
  'classes.list': route('play', nothing),
  'classes.create': route('teacher', z.object({ name: className, deck: factSet, students: arrivals })),
  'classes.rename': route('teacher', inClass.extend({ name: className })),
  'classes.setArchived': route('teacher', inClass.extend({ isArchived: z.boolean(), name: className.optional() })),
  'classes.moveUp': route('teacher', inClass.extend({ name: className, leaverIds: z.array(id).max(MOST_ROWS) })),
  'classes.setDeck': route('teacher', inClass.extend({ deck: factSet })),
  'classes.setLearning': route('teacher', inClass.extend({ learning: learningSettings })),
  'sample.create': route('teacher', z.object({ name: className, students: names })),
  'sample.remove': route('teacher', nothing),

  'lists.decodeText': route('teacher', z.object({ text: listContent })),
  'lists.decodeFile': route('teacher', z.object({ base64: listContent })),
  'lists.plan': route('teacher', z.object({ classId: id.nullable(), students: arrivals })),
  'lists.import': route('teacher', z.object({ deck: factSet, students: arrivals })),
  'lists.latest': route('teacher', inClass),
  'lists.undo': route('teacher', z.object({ importId: id })),
  'exports.save': route('teacher', z.object({ request: exportRequest, fileName: z.string().max(1000) })),
  /** With an order, it takes the file whose dates were last in doubt. Without, it asks for a file. */
  'answers.import': route('teacher', z.object({ dateOrder: z.enum(DATE_ORDERS).optional() })),

  'students.add': route('teacher', inClass.extend({ students: arrivals })),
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
  'lists.decodeText': Sheet[]
  'lists.decodeFile': Sheet[]
  'lists.plan': Newness[]
  'lists.import': ImportedList
  'lists.latest': LatestImport | null
  'lists.undo': { kept: number }
  'exports.save': { path: string | null }
  'answers.import': { counts: ImportCounts | null }
  'students.add': ImportedList
}
